from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin as BaseUserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Permission
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import services, tokens
from accounts.errors import OnlyAdmin
from accounts.models import User
from accounts.sso import identities
from core.forms import SharedEditMixin


def _roster_permission() -> Permission:
    return Permission.objects.get_by_natural_key("make_rosters", "accounts", "user")


class MemberForm(SharedEditMixin, UserChangeForm[User]):
    # A box rather than a group, because joining a group makes a member staff.
    may_make_rosters = forms.BooleanField(
        label=_("May make rosters"),
        help_text=_("Needed only while sign-ups are closed. Superusers always may."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        granted = self.instance.user_permissions.contains(_roster_permission())
        self.fields["may_make_rosters"].initial = granted

    def clean(self) -> dict[str, Any]:
        super().clean()
        stays_admin = all(map(self.cleaned_data.get, ("is_active", "is_staff", "is_superuser")))
        try:
            if not stays_admin:
                services.require_another_admin(leaving=self.instance)
        except OnlyAdmin as refusal:
            raise ValidationError(str(refusal)) from refusal
        return self.cleaned_data


class NewMemberForm(AdminUserCreationForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["usable_password"].help_text = _(
            "Without one, issue a reset link afterwards, so that the member can choose their own."
        )

    def save(self, commit: bool = True) -> User:
        given = self.cleaned_data
        self.instance = services.create_member(
            username=given["username"],
            email=given["email"],
            password=given["password1"] if given["set_usable_password"] else None,
        )
        # Skips the parent, which would hash the password a second time.
        return ModelForm.save(self, commit)


class LinkedFilter(admin.SimpleListFilter):
    title = _("single sign-on")
    parameter_name = "linked"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        choices = [("yes", _("Linked")), ("no", _("Needs a password"))]
        return choices if settings.OIDC_ISSUER else []

    def queryset(self, request: HttpRequest, users: QuerySet[User]) -> QuerySet[User]:
        if self.value() == "no":
            return users.filter(pk__in=identities.unlinked_members())
        return users.filter(identities__issuer=settings.OIDC_ISSUER) if self.value() else users


@admin.register(User)
class UserAdmin(BaseUserAdmin[User]):
    form = MemberForm
    add_form = NewMemberForm
    list_display = ["name", "email", "roster", "is_active", "is_staff", "date_joined"]
    search_fields = ["username", "roster_name", "email"]
    list_filter = [*BaseUserAdmin.list_filter, LinkedFilter]
    actions = ["issue_reset_links", "revoke_tokens", "unlink_provider"]
    readonly_fields = ["name", "roster", "last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "country", "receive_updates"]}),
        (
            _("Permissions"),
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "may_make_rosters"]},
        ),
        (_("Dates"), {"fields": ["last_login", "date_joined"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "email", "usable_password", "password1", "password2"]})
    ]
    roster_fieldsets = [
        (None, {"fields": ["name", "roster", "is_active", "last_login", "date_joined"]})
    ]

    @admin.display(description=pgettext_lazy("a person's", "name"), ordering="username")
    def name(self, user: User) -> str:
        return user.display_name

    # Translators: The heading of a column of leagues' names.
    @admin.display(description=_("on the roster of"))
    def roster(self, user: User) -> str:
        """Tells apart two classes' pupils of the same name."""
        if not user.is_on_roster:
            return ""
        return ", ".join(user.memberships.values_list("league__name", flat=True))

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj and obj.is_on_roster:
            return self.roster_fieldsets
        return super().get_fieldsets(request, obj)

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        user = self.get_object(request, id)
        if user and user.is_on_roster and self.has_change_permission(request, user):
            self._say_that_a_card_is_needed(request, user)
            return redirect("admin:accounts_user_changelist")
        return super().user_change_password(request, id, form_url)

    def _say_that_a_card_is_needed(self, request: HttpRequest, user: User) -> None:
        why = _(
            "%s is on a roster, and has no password. Their league’s owner can renew their card."
        )
        messages.warning(request, why % user)

    @admin.action(description=_("Issue one-time password reset links"), permissions=["change"])
    def issue_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        links = []
        for user in users:
            if user.is_on_roster:
                self._say_that_a_card_is_needed(request, user)
                continue
            links.append((user, request.build_absolute_uri(services.reset_link_path(user))))
            self.log_change(request, user, "Issued a password reset link.")
        context = {"title": _("Password reset links"), "links": links, "opts": self.opts}
        return TemplateResponse(
            request, "admin/reset_links.html", self.admin_site.each_context(request) | context
        )

    @admin.action(description=_("Revoke API tokens"), permissions=["change"])
    def revoke_tokens(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            tokens.revoke_tokens(user)
            self.log_change(request, user, "Revoked the API tokens.")
        messages.success(request, _("Members whose API tokens are revoked: %d.") % len(users))

    @admin.action(description=_("Unlink single sign-on"), permissions=["change"])
    def unlink_provider(self, request: HttpRequest, users: QuerySet[User]) -> None:
        linked = [user for user in users if user.identities.all().delete()[0]]
        for user in linked:
            self.log_change(request, user, "Unlinked single sign-on.")
        done = _("Members unlinked: %d. Issue a reset link to any who now cannot log in.")
        messages.success(request, done % len(linked))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        *found, protected = super().get_deleted_objects(objs, request)
        return *found, [str(OnlyAdmin())] if User.objects.includes_every_admin(objs) else protected

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        services.delete_account(user=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        # Roster members first, since deleting their league's owner may delete them too.
        for user in queryset.order_by("-roster_name"):
            services.delete_account(user=user)

    def save_related(self, request: HttpRequest, form, formsets, change: bool) -> None:  # type: ignore[no-untyped-def]
        super().save_related(request, form, formsets, change)
        user = form.instance
        if "may_make_rosters" in form.changed_data:
            held = user.user_permissions
            (held.add if form.cleaned_data["may_make_rosters"] else held.remove)(
                _roster_permission()
            )
        if "groups" in form.changed_data and services.make_staff_if_in_group(user=user):
            messages.info(request, _("%(name)s can now log in to this admin.") % {"name": user})
        elif "groups" in form.changed_data and services.end_staff_if_in_no_group(user=user):
            messages.info(
                request, _("%(name)s can no longer log in to this admin.") % {"name": user}
            )
