"""What we use of a launch and of a roster."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from nbaudit_api.courses.models import Role

SPEC = "https://purl.imsglobal.org/spec"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
# The custom parameter in which a deep link names its assignment.
ASSIGNMENT_PARAMETER = "nbaudit_assignment"


class Claims(BaseModel):
    # Moodle sends some ids as numbers.
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Member(Claims):
    user_id: str
    roles: list[str] = []
    status: str = "Active"
    name: str | None = None
    email: str | None = None
    student_number: str | None = Field(None, alias="lis_person_sourcedid")
    canvas_id: str | None = None

    @property
    def role(self) -> Role | None:
        """From roles in this course alone: its student may be an instructor of the school."""
        if any(role.endswith("#TestUser") for role in self.roles):
            return None
        # A bare name, as in Moodle's rosters, means a role in the course.
        roles = {role.removeprefix(f"{MEMBERSHIP}#") for role in self.roles}
        if any(role.startswith(f"{MEMBERSHIP}/Instructor#TeachingAssistant") for role in roles):
            return "ta"
        if "Instructor" in roles:
            return "instructor"
        return "student" if "Learner" in roles else None


class Context(Claims):
    id: str
    title: str | None = None


class Launch(Claims):
    sub: str
    nonce: str
    azp: str | None = None
    name: str | None = None
    email: str | None = None
    message_type: str = Field(alias=f"{SPEC}/lti/claim/message_type")
    deployment_id: str = Field(alias=f"{SPEC}/lti/claim/deployment_id")
    roles: list[str] = Field(alias=f"{SPEC}/lti/claim/roles")
    context: Context = Field(alias=f"{SPEC}/lti/claim/context")
    # PHP writes an empty object as [].
    custom: dict[str, Any] | tuple[()] = Field({}, alias=f"{SPEC}/lti/claim/custom")
    lis: dict[str, Any] = Field({}, alias=f"{SPEC}/lti/claim/lis")
    presentation: dict[str, Any] = Field({}, alias=f"{SPEC}/lti/claim/launch_presentation")
    grades: dict[str, Any] = Field({}, alias=f"{SPEC}/lti-ags/claim/endpoint")
    roster: dict[str, Any] = Field({}, alias=f"{SPEC}/lti-nrps/claim/namesroleservice")
    deep_linking: dict[str, Any] = Field({}, alias=f"{SPEC}/lti-dl/claim/deep_linking_settings")

    @property
    def member(self) -> Member:
        canvas_id = self.parameter("canvas_user_id")
        return Member(
            user_id=self.sub,
            roles=self.roles,
            name=self.name,
            email=self.email,
            lis_person_sourcedid=self.lis.get("person_sourcedid"),
            # An LMS leaves a variable that it does not know as it is.
            canvas_id=canvas_id if canvas_id.isdecimal() else None,
        )

    @property
    def roster_url(self) -> str | None:
        return self.roster.get("context_memberships_url")

    @property
    def lms_addresses(self) -> list[str]:
        """Where the LMS's own pages are. Canvas's issuer is not one of them."""
        addresses = [
            self.presentation.get("return_url"),
            self.deep_linking.get("deep_link_return_url"),
            self.grades.get("lineitems"),
            self.roster_url,
        ]
        return [str(each) for each in addresses if each]

    def parameter(self, name: str) -> str:
        return str(dict(self.custom).get(name) or "")
