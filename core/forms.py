from typing import Any

from django import forms


class ChangesOnlyMixin(forms.BaseForm):
    """For a form that edits stored values, so that sending it late undoes nobody else's edit.

    The page carries the values that it was opened with, and `changes` is what differs from them.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            # A program that posts no opening values is compared with the stored ones.
            was_sent = self.add_initial_prefix(name) in self.data
            if not isinstance(field.widget, forms.PasswordInput):
                field.show_hidden_initial = was_sent or not self.is_bound

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}
