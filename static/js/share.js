// Copying, sharing and the countdown to the next puzzle.

const sourceOf = (id) => document.getElementById(id);
const announce = (text) => document.getElementById("announcer").replaceChildren(text);

async function copy(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but a selection can still be copied.
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    area.className = "spoken";
    near.after(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    near.focus();
    return isCopied;
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const source = sourceOf(button.dataset.copy);
    if (await copy(source.textContent, button)) {
      button.textContent = button.dataset.done;
      announce(button.dataset.done);
      setTimeout(() => (button.textContent = label), 2000);
    } else {
      source.classList.add("shown");
      getSelection().selectAllChildren(source);
      button.textContent = button.dataset.failed;
      announce(button.dataset.failed);
    }
  });
}

for (const button of navigator.share ? document.querySelectorAll("[data-send]") : []) {
  button.hidden = false;
  button.addEventListener("click", () => {
    // Closing the sheet rejects, and is no error.
    navigator.share({ text: sourceOf(button.dataset.send).textContent }).catch(() => {});
  });
}

const clock = document.querySelector("[data-countdown]");
if (clock) {
  const deadline = Date.now() + clock.dataset.countdown * 1000;
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  setInterval(() => {
    const left = Math.max(0, Math.round((deadline - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
    clock.parentElement.hidden = left === 0;
    clock.parentElement.nextElementSibling.hidden = left > 0;
  }, 1000);
}
