from tests.sites import PASSWORD
from tests.tour.stop import OPEN, OWNER, STAFF, USER, Stop


class Accounts(Stop):
    access = {
        (OPEN, OPEN): "ops:healthz accounts:invited accounts:manifest api:guests api:schema api:docs",
        (USER, USER): """
            jobs:jobs accounts:account accounts:tokens accounts:close accounts:email api:email
            api:verify-email api:password api:jobs api:me api:tokens""",
        (OWNER, OWNER): """
            jobs:job jobs:cancel jobs:resume accounts:revoke-token api:job api:cancel-job api:resume-job
            api:token""",
        (STAFF, STAFF): """
            ops:metrics ops:monitor ops:cancel ops:retry api:monitor api:cancel-any-job api:retry-any-job
            accounts:people accounts:revoke-invitation api:invitations api:invitation api:password-links
            accounts:site api:site""",
    }
    refused = {
        "api:resume-job": "can be resumed",
        "api:retry-any-job": "can be resumed",
        "api:verify-email": "That key has been used",
    }

    def store(self, tour):
        invitation = tour.post("invitations/", note="Gran")
        tour.tokens["accounts:invited"] = invitation["url"].split("/")[2]
        tour.keep(invitation["id"], "accounts:revoke-invitation api:invitation")
        tour.token = tour.post("me/tokens/", name="Spare")["id"]

    def pages(self, tour):
        return [
            f"/people/?username={tour.friend.name}",
            "/account/password/change/",
            "/account/logout/",
            "/nothing/",
        ]

    def pictures(self, tour):
        return {"account": lambda page: page.goto("/account/")}

    def typed(self, stage):
        return {
            "/account/": {
                "time_zone": "Europe/Oslo",
                "target": "english",
                "name": "Another",
                "email": "admin@puzzles.example",
                "password": PASSWORD,
                "oldpassword": PASSWORD,
                "password1": "seven tiles, one blank",
                "password2": "seven tiles, one blank",
            },
            "/site/": {"name": "Owls"},
        }
