KIT = "/api/v1/word-judge/offline/"


def test_a_list_is_handed_over_only_while_staff_allow_it(api, staff, alice, add_dictionary):
    add_dictionary("club", ["cat", "dog"])
    for allowed, status in ((False, 403), (True, 200), (False, 403)):
        api(staff).patch("/api/v1/dictionaries/club/", {"offline": allowed})
        assert api().get(KIT, {"dictionary": "club"}).status_code == status
    assert api(alice).patch("/api/v1/dictionaries/club/", {"offline": True}).status_code == 403


def test_a_list_is_not_sent_again_until_it_changes(api, staff, add_dictionary):
    add_dictionary("club", ["cat", "dog"])
    api(staff).patch("/api/v1/dictionaries/club/", {"offline": True})
    held = {"If-None-Match": api().get(KIT, {"dictionary": "club"})["ETag"]}
    assert api().get(KIT, {"dictionary": "club"}, headers=held).status_code == 304
    add_dictionary("club", ["cat"])
    assert api().get(KIT, {"dictionary": "club"}, headers=held).json()["version"] == 2
