from tests.access.expectations import SIGNED_IN, STAFF, Expect

COURSE = "/courses/{course}"
USER = f"{COURSE}/users/{{user_id}}"

EXPECTATIONS = [
    Expect(f"POST {COURSE}/sign-in-links", STAFF),
    Expect(f"POST {COURSE}/sign-in-links.csv", STAFF),
    Expect(f"POST {USER}/sign-in-links", STAFF),
    Expect(f"DELETE {USER}/sessions", STAFF),
    Expect("POST /me/sign-in-links", SIGNED_IN - {"portal"}),
    Expect("DELETE /me/session", SIGNED_IN),
]
