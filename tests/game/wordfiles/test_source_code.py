import pytest

from game.wordfiles import Choices, read_words


@pytest.mark.parametrize(
    "text",
    [
        'words = ["apple", "crane", "slate"]',
        "WORDS = ('apple', 'crane', 'slate',)",
        "WORDS: list[str] = [\n  # don't edit\n  'apple',  # 'wrong'\n  'crane', 'slate'\n]",
        'pool = {"apple", "crane", "slate"}',
        'pool = frozenset(["apple", "crane", "slate"])',
        'pool = "apple crane slate".split()',
        'pool = ("apple crane "\n  "slate").split()',
        'words = "apple crane slate"',
        'pool = """\napple\ncrane\nslate\n""".splitlines()',
        '"""It\'s my list."""\nimport os\n__author__ = "Alice Jo"\nx = ["apple","crane","slate"]',
        'const pool = "apple,crane," +\n "slate";',
        "let pool = 'apple|crane|slate'.split('|');",
        "var pool = `apple\ncrane\nslate`.split(`\\n`)",
        'const pool = new Set<string>(["apple", "crane", "slate"]);',
        'export const X: string[] = [\n"apple", /* "wrong", */ "crane", // "other"\n"slate"];',
        'export const X: ReadonlyArray<string> = Object.freeze(["apple", "crane", "slate"]);',
        'import a from "other";\nexport default ["\\u0061pple", "crane", "slate"] as const;',
        "module.exports = ['apple', 'crane', 'slate']",
        "const data = {words: ['apple', 'crane', 'slate']};\nconsole.log('hello');",
        "const pool = [{word: 'apple', rank: 1}, {word: 'crane'}, {word: 'slate'}]",
        'words = [u"apple", u"crane", u"slate"]',
        'words = "apple crane " \\\n  "slate"',
        'words = r"""apple\ncrane\nslate"""',
        'const n=5,words=["apple","crane","slate"];',
        'def words():\n    return ["apple", "crane", "slate"]',
        'export const getWords = () => ["apple", "crane", "slate"];\nuse(table["index"]);',
        'WORDS = ["apple", "crane", "slate"]\nguess = ["*", "*"]',
        'counts = {"apple": 12, "crane": 7, "slate": 1}',
        'const words = ["apple", "crane", "slate"];\nconst colours = ["green", "black"];',
    ],
)
def test_arrays_and_strings_give_their_words(text: str) -> None:
    result = read_words(text)
    assert [entry.text for entry in result.entries] == ["apple", "crane", "slate"]
    assert not result.refused + result.doubts


@pytest.mark.parametrize(
    "text",
    [
        'const La = ["apple"], Ta = ["crane", ...La];',
        'const ALL = ["apple"];\nconst badWords = ["crane"];',
        '{"valid": ["apple"], "blocked_words": ["crane"]}',
        'words = ["apple"] + ["crane"]',
        'const words = ["apple"].concat(["crane"]);',
        'const ANSWERS = ["apple"];\nconst VALID = "crane crane".split(" ");',
        '{"easy": {"words": ["apple"]}, "hard": {"words": ["crane"]}}',
    ],
)
def test_several_arrays_raise_a_doubt(text: str) -> None:
    result = read_words(text)
    assert [entry.text for entry in result.entries] == ["apple", "crane"]
    assert [doubt.about for doubt in result.doubts] == ["word_column"]
    assert [e.text for e in read_words(text, choices=Choices(word_column=1)).entries] == ["apple"]


@pytest.mark.parametrize(
    "text", ['apple = "a fruit"\ncrane = "a bird"', "apple = (noun) a fruit\ncrane = [n] a bird"]
)
def test_a_glossary_is_not_code(text: str) -> None:
    assert [entry.text for entry in read_words(text).entries] == ["apple", "crane"]
