def test_one_module_and_one_template_make_a_whole_daily_game(site_on):
    with site_on(workers=0, DJANGO_SETTINGS_MODULE="tests.coin.settings") as site:
        player = site.user()
        day = player.get("daily/").json()
        path = f"daily/{day['date']}/coin/"
        assert "Heads or tails?" in player.browse("GET", "/").text
        assert "Tails" in player.browse("GET", f"/{path}").text

        side = {"It starts with h.": "heads", "It starts with t.": "tails"}[
            player.post(f"{path}hints/").json()["text"]
        ]
        assert player.post(f"{path}calls/", json={"word": side}).json() == {"right": True}

        [entry] = player.get("history/").json()["results"]
        assert (entry["title"], entry["url"], entry["hinted"]) == ("Called right", f"/{path}", True)
        assert player.get("history/stats/").json()["streaks"]["current"] == 1
        club = player.post("clubs/", json={"name": "Owls"}).json()
        assert player.get(f"clubs/{club['id']}/table/").json()["results"][0]["scores"] == {"coin": 1}
        assert player.post("practice/", json={"game": "coin"}).status_code == 201
