"""Canvas and Moodle as LTI platforms. Each refuses what its source code refuses."""

import re
import secrets
import time
from datetime import datetime
from html import escape

import httpx
import jwt

from tests.lms.fake_lms import FakeLms
from tests.lms.loopback import Reply, key_set, signed

SPEC = "https://purl.imsglobal.org/spec"
VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2"
LEARNER = [f"{VOCABULARY}/membership#Learner"]
TEACHER = [f"{VOCABULARY}/membership#Instructor"]
TA = [*TEACHER, f"{VOCABULARY}/membership/Instructor#TeachingAssistant"]
SCOPES = {
    "scores": f"{SPEC}/lti-ags/scope/score",
    "results": f"{SPEC}/lti-ags/scope/result.readonly",
    "members": f"{SPEC}/lti-nrps/scope/contextmembership.readonly",
}
MEDIA_TYPES = {
    "scores": ("content-type", "application/vnd.ims.lis.v1.score+json"),
    "results": ("accept", "application/vnd.ims.lis.v2.resultcontainer+json"),
    "members": ("accept", "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"),
}
AUTHORISATION = {
    "scope": "openid",
    "response_type": "id_token",
    "response_mode": "form_post",
    "prompt": "none",
}
SCORE_FIELDS = {"userId", "timestamp", "activityProgress", "gradingProgress"}
TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+(Z|[+-]\d\d:\d\d)")


class FakePlatform(FakeLms):
    query, deployment, learner_roles = "", "1", LEARNER

    def __init__(self, tool_url, **options):
        super().__init__(**options)
        self.tool_url, self.client_id = tool_url, secrets.token_hex(4)
        self.tokens, self.assertions, self.hints, self.links = {}, set(), {}, []
        self.keys_url = f"{self.url}/{self.client_id}/keys"

    def login(self, who, roles=None, assignment=None, **claims):
        """The values with which the LMS starts a launch. A student is a number, staff a name."""
        name = f"student{who}" if isinstance(who, int) else who
        grades = {"scope": [*SCOPES.values()], "lineitems": f"{self.url}/items{self.query}"}
        if assignment:
            grades["lineitem"] = f"{self.url}/items/7{self.query}"
        hint = f"a hint/{len(self.hints)}&more=="
        self.hints[hint] = {
            "iss": self.issuer,
            "aud": self.client_id,
            "sub": self.subject(who),
            "email": f"{name}@example.edu",
            "exp": time.time() + 60,
            f"{SPEC}/lti/claim/version": "1.3.0",
            f"{SPEC}/lti/claim/message_type": "LtiResourceLinkRequest",
            f"{SPEC}/lti/claim/deployment_id": self.deployment,
            f"{SPEC}/lti/claim/resource_link": {"id": "link"},
            f"{SPEC}/lti/claim/context": {"id": "2", "title": "Statistics"},
            f"{SPEC}/lti/claim/roles": LEARNER if roles is None else roles,
            f"{SPEC}/lti/claim/custom": {"nbaudit_assignment": assignment} if assignment else [],
            f"{SPEC}/lti-ags/claim/endpoint": grades,
            f"{SPEC}/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{self.url}/members{self.query}"
            },
        } | claims
        hints = {"login_hint": name, "lti_message_hint": hint}
        return {"iss": self.issuer, "client_id": self.client_id, **hints}

    def deep_linking(self):
        return {
            f"{SPEC}/lti/claim/message_type": "LtiDeepLinkingRequest",
            f"{SPEC}/lti-dl/claim/deep_linking_settings": {
                "deep_link_return_url": f"{self.url}/deep-link",
                "accept_types": ["ltiResourceLink"],
                "accept_presentation_document_targets": ["iframe"],
                "data": "opaque",
            },
        }

    def authorise(self, query, forger=None):
        """The form that the browser posts to the tool."""
        expected = {"client_id": self.client_id, "redirect_uri": f"{self.tool_url}/lti/launch"}
        assert query.items() >= (AUTHORISATION | expected).items() and query["login_hint"]
        claims = {"nonce": query["nonce"]} | self.hints[query["lti_message_hint"]]
        claims = {name: value for name, value in claims.items() if value is not None}
        return {"state": query["state"], "id_token": signed(claims, "platform", forger)}

    def is_write(self, call):
        return call.path.endswith("/scores")

    def student_in(self, call):
        return next((n for n in self.students if self.subject(n) == call.json["userId"]), None)

    def route(self, call):
        name = call.path.rpartition("/")[2].replace("-", "_")
        if name in SCOPES:
            token = call.headers.get("authorization", "").removeprefix("Bearer ")
            if SCOPES[name] not in self.tokens.get(token, ()):
                return Reply(401, {"error": "Insufficient permissions"})
            header, media_type = MEDIA_TYPES[name]
            if call.headers[header] != media_type or (self.query and "type_id" not in call.query):
                return Reply(400)
        return getattr(self, f"on_{name}", lambda call: Reply(404))(call)

    def on_keys(self, call):
        return Reply(body=key_set("platform"))

    def on_course(self, call):
        source = escape(str(httpx.URL(f"{self.tool_url}/lti/login", params=call.query)))
        return html(f'<iframe src="{source}" width="1100" height="800"></iframe>')

    def on_auth(self, call):
        form = self.authorise(call.query).items()
        fields = "".join(f'<input name="{name}" value="{value}">' for name, value in form)
        action = f"{self.tool_url}/lti/launch"
        script = "<script>document.forms[0].submit()</script>"
        return html(f'<form method="post" action="{action}">{fields}</form>{script}')

    def on_deep_link(self, call):
        self.links.append(self._from_tool(call.form["JWT"], self.issuer))
        return html("Linked")

    def on_token(self, call):
        form = call.form
        claims = self._from_tool(form["client_assertion"], f"{self.url}/token")
        assert form["grant_type"] == "client_credentials"
        assert form["client_assertion_type"].endswith(":client-assertion-type:jwt-bearer")
        assert claims["sub"] == self.client_id and -30 < time.time() - claims["iat"] < 300
        assert claims["jti"] not in self.assertions
        self.assertions.add(claims["jti"])
        token = secrets.token_hex(16)
        self.tokens[token] = form["scope"].split(" ")
        return Reply(body={"access_token": token, "expires_in": 3600})

    def on_members(self, call):
        members = [
            {"user_id": self.subject(n), "roles": self.learner_roles, "name": f"Student {n}"}
            | {"email": f"student{n}@example.edu", "status": "Active"}
            for n in self.students
        ]
        return self.page(call, members, 50, lambda page: {"members": page})

    def on_results(self, call):
        results = [
            {"userId": self.subject(n)}
            | ({} if cell.score is None else {"resultScore": cell.score})
            | ({} if cell.score is None else {"resultMaximum": self.possible})
            for n, cell in sorted(self.cells.items())
        ]
        return self.page(call, results, 50)

    def on_scores(self, call):
        score = call.json
        if not (score.keys() >= SCORE_FIELDS and TIMESTAMP.fullmatch(score["timestamp"])):
            return Reply(400)
        return self.grade(self.student_in(call), score, datetime.fromisoformat(score["timestamp"]))

    def _from_tool(self, token, audience):
        keys = httpx.get(f"{self.tool_url}/lti/jwks", trust_env=False, verify=False).json()
        key = jwt.PyJWKSet.from_dict(keys)[jwt.get_unverified_header(token)["kid"]]
        options = {"require": ["exp", "iat"]}
        return jwt.decode(token, key, ["RS256"], options, audience=audience, issuer=self.client_id)


class CanvasPlatform(FakePlatform):
    # Only a name, which every hosted school shares. Nothing is ever sent there.
    issuer, deployment, attempts_allowed = "https://canvas.instructure.com", "5:d3a2", None

    def subject(self, who):
        return f"0f3c-{who}"

    def grade(self, student, score, at):
        extension = score.get("https://canvas.instructure.com/lti/submission", {})
        is_attempt = extension.get("new_submission", True)
        if student is None:
            return canvas_error(422, "User not found in course or is not a student")
        cell = self.cells[student]
        if cell.updated_at and at < cell.updated_at:
            return canvas_error(400, "Provided timestamp is before last updated timestamp")
        if not self.published:
            return canvas_error(422, "This assignment is still unpublished")
        if "scoreGiven" in score and (score["scoreGiven"] < 0 or "scoreMaximum" not in score):
            return canvas_error(422, "The score or its maximum is not valid")
        if is_attempt and cell.attempts == self.attempts_allowed:
            return canvas_error(422, "No attempts are left")
        if is_attempt:
            cell.attempts += 1
            sent = score.get("submission", {}).get("submittedAt")
            cell.submitted_at = datetime.fromisoformat(sent) if sent else at
        counts = score["gradingProgress"] in {"FullyGraded", "PendingManual"}
        cell.score, cell.updated_at = None, at
        if counts and "scoreGiven" in score:
            cell.score = score["scoreGiven"] / score["scoreMaximum"] * self.possible
        cell.comments += [score["comment"]] if "comment" in score else []
        return Reply(body={"resultUrl": f"{self.url}/results/{student}"})


class MoodlePlatform(FakePlatform):
    query, learner_roles, cap = "?type_id=4", ("Learner",), 1
    issuer = property(lambda self: self.url)

    def subject(self, who):
        return str(who)

    def grade(self, student, score, at):
        if student is None:
            return Reply(400, reason="Incorrect score received")
        cell = self.cells[student]
        if cell.updated_at and int(cell.updated_at.timestamp()) >= int(at.timestamp()):
            return Reply(409, reason="Refusing score with an earlier timestamp")
        cell.score, cell.updated_at = None, at
        if score["gradingProgress"] == "FullyGraded" and "scoreGiven" in score:
            share = min(score["scoreGiven"] / score.get("scoreMaximum", 1), self.cap)
            cell.score = round(share * self.possible, 5)
        return Reply()


def canvas_error(status, message):
    return Reply(status, {"errors": {"message": message}})


def html(text):
    return Reply(body=text.encode(), headers={"Content-Type": "text/html"})
