"""`rulewright preview` in real Chromium, while its book is edited."""

import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from browsers import chromium
from editors import previewing, shelve

BASE = 'rulebook base\nconst cost "Cost" = 2\n'
NOTES = "".join(f'note n{at} "Note {at}": "Filler."\n' for at in range(60))
BOOK = f"""\
rulebook duel "<i>Duel</i>":
  extends base
list gun "Guns" from "guns.csv"
table luck "Luck" on d6:
  "It costs {{cost}} coins."
  1~2: 0
  3~6: 1
{NOTES}"""
FILES = {
    "duel/duel.rules": BOOK,
    "duel/guns.csv": "id,label,text\nrifle,Rifle,Far.\npistol,Pistol,Near.\n",
    "base.rules": BASE,
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


def sheet_says(page, words):
    shown = "document.querySelector('iframe:not(.loading)')?.contentDocument.body.textContent"
    page.wait_for_function(f"words => {shown}?.includes(words)", arg=words)
    return page.query_selector("iframe:not(.loading)").content_frame()


def pictures(page):
    every = "all => Promise.all(all.map(x => x.decode().then(() => [x.alt, x.src])))"
    return dict(page.eval_on_selector_all("#cards img", every))


def test_an_evening_of_edits(page, tmp_path):
    rules, data, base = shelve(tmp_path, FILES)
    with previewing(rules.parent) as url:
        page.goto(url)
        sheet_says(page, "It costs 2 coins.").evaluate("scrollTo(0, 700)")
        assert page.inner_text("h1") == "<i>Duel</i>"
        page.fill("#question", "luck + cost")
        page.press("#question", "Enter")
        page.wait_for_selector("#answer tr:has-text('33.33%'):has(td:text-is('2'))")

        base.write_text(BASE.replace("2", "7"))
        assert sheet_says(page, "It costs 7 coins.").evaluate("scrollY") == 700
        page.wait_for_selector("#answer tr:has-text('2/3'):has(td:text-is('8'))")

        rules.write_text(BOOK.replace("3~6", "4~6").replace("coins", "beans"))
        page.wait_for_selector("#errors:has-text('table-gap'):has-text('last good version')")
        sheet_says(page, "It costs 7 coins.")
        rules.write_text(BOOK.replace("coins", "beans"))
        sheet_says(page, "It costs 7 beans.")
        assert page.is_hidden("#errors")
        rules.write_text(BOOK.replace("coins", "beans") + 'chapter last "The end"\n')
        sheet = sheet_says(page, "The end")
        assert sheet.evaluate("scrollY") == 700
        sheet.click("nav summary")
        sheet.click("nav >> text=The end")
        assert sheet.evaluate("scrollY") > 700

        page.fill("#question", "lukc")
        page.press("#question", "Enter")
        page.wait_for_selector("#answer mark:text-is('lukc')")

        page.click("nav >> text=Cards")
        page.wait_for_selector("img[alt=Rifle]")
        before = pictures(page)
        data.write_text(FILES["duel/guns.csv"].replace("Rifle", "Musket"))
        page.wait_for_selector("img[alt=Musket]")
        after = pictures(page)
        assert set(after) == {"Musket", "Pistol", "Luck"} and after["Pistol"] == before["Pistol"]

        data.write_text(FILES["duel/guns.csv"].replace("Near.", "W" * 200))
        page.wait_for_selector("#errors:has-text('card-overflow'):has-text('pistol')")
        assert pictures(page) == after
    page.wait_for_selector("#status:has-text('stopped')")


def test_a_book_that_starts_broken_in_another_language_and_a_skin(page, tmp_path):
    words = "format: 1\ntexts:\n  r.label: {source: Roll, text: 掷骰}\n"
    rules, _, skin = shelve(
        tmp_path,
        {
            "b/b.rules": 'rulebook b\nrule r "Roll" = (\n',
            "b/translations/zh.yaml": words,
            "skin.yaml": "format: 1\nskin:\n  q: 命运\n",
        },
    )
    with previewing(rules, "--language", "zh", "--skin", skin, "--messages", "ko") as url:
        page.goto(url)
        page.wait_for_selector("#errors:has-text('이 오류를 고치면')")
        rules.write_text('rulebook b\nrule r "Roll" = d6\nrule q "Fate" = d4\n')
        assert "命运" in sheet_says(page, "掷骰").content()
        page.wait_for_selector("#warnings:has-text('missing-translation')")
        skin.write_text("format: 1\nskin:\n  q: 天意\n")
        sheet_says(page, "天意")


def test_it_answers_only_its_own_page_and_serves_no_file(tmp_path):
    rules, *_ = shelve(tmp_path, FILES)

    def status(path, **headers):
        connection = HTTPConnection(address.hostname, address.port)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as reply:
            return reply.status

    with previewing(rules.parent) as url:
        address = urlsplit(url)
        assert address.hostname == "127.0.0.1"
        assert status("/") == status("/", Host=f"localhost:{address.port}") == 200
        assert status("/", Host=f"elsewhere.example:{address.port}") == 403
        assert status("/odds?of=d6", **{"Sec-Fetch-Site": "cross-site"}) == 403
        for path in ("/duel.rules", "/page.js", "/cards/../guns.csv", "/cards/x-0", str(rules)):
            assert status(path) == 404


def test_a_port_that_is_taken(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("preview", "blades", "--port", taken.getsockname()[1])
    assert done.exit_code == 1 and "cannot-serve" in done.output and "--port" in done.output
