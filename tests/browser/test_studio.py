"""Shots made with the mouse. Every page must keep its console clean, and ask nothing of any other address."""

import numpy as np
import pytest
from editors import Editor, numbers
from made_sets import courtyard, obj_text
from pxr import Usd, UsdSkel
from studios import PATIENCE, YARD, rows_of

import crowdwright as cw
from crowdwright.cli import main
from crowdwright.examples import attachments_of, example_named, example_titles


@pytest.fixture
def edit(browser, served):
    """`edit()` opens a tab on the studio's present scene."""
    problems = []
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(1000 * PATIENCE)

        def edit(prepare=lambda page: None):
            page = context.new_page()
            page.on("pageerror", problems.append)
            page.on("console", lambda message: message.type == "error" and problems.append(message.text))
            page.on("request", lambda request: request.url.startswith(served.address) or problems.append(request.url))
            prepare(page)
            page.goto(served.address)
            editor = Editor(page, served)
            editor.settle()
            return editor

        edit.problems = problems
        yield edit
    assert problems == []


def paths(served):
    """(frames, agents, 2)"""
    return np.array([frame.positions[:, :2] for frame in cw.open_take(served.take())])


def test_a_shot_is_built_from_nothing_saved_and_run_again_from_the_command_line(edit, served, tmp_path):
    served.do("begin")
    editor = edit()
    editor.photograph("first-screen")
    editor.page.click("#begin-empty")
    editor.page.click("#tool-wall")
    editor.click((18, 6))
    editor.click((18, 15))
    editor.mouse.dblclick(*editor.pixel((22, 18)))
    editor.page.click("#tool-crowd")
    editor.page.click("#form-polygon")
    editor.drag(*[(7 + 3 * np.cos(turn), 12 + 4 * np.sin(turn)) for turn in np.linspace(0, 6.6, 12)])
    editor.press("g")
    editor.click((31, 12))
    assert editor.until("state.playing")["selected"] == ["groups", 0, "goals", 0]
    editor.press(" ", "End", "Control+s")
    editor.page.fill("#new-name", "first")
    editor.page.click("#confirm-name")
    assert editor.settle()["present"] > 15
    editor.photograph("built")

    scene = cw.load_scene(served.folder / "first.yaml")
    assert np.array(scene.obstacles[0].line) == pytest.approx(np.array([(18, 6), (18, 15), (22, 18)]), abs=0.1)
    assert np.linalg.norm(paths(served)[-1] - (31, 12), axis=1).max() < 3
    assert main(["run", str(served.folder / "first.yaml"), "-o", str(tmp_path / "first.take")]) == 0
    assert rows_of(tmp_path / "first.take") == rows_of(served.take())


def test_a_guide_is_drawn_and_dragging_a_key_changes_the_crowds_path(edit, served):
    served.open(YARD.replace("duration: 8", "duration: 16").replace("[12, 7, 2]", "[21, 6, 2]"))
    editor = edit()
    editor.mouse.click(*editor.on_ruler(0.4))  # At the start it would begin to play, which is slow with no GPU.
    editor.press("p")
    editor.drag(*[(x, 7 + 3.5 * np.sin((x - 4) * np.pi / 14)) for x in np.linspace(4, 18, 11)])
    keys = editor.settle()["data"]["guides"]["guide"]["keys"]
    assert 3 <= len(keys) <= 7 and paths(served)[..., 1].mean(axis=1).max() > 9

    editor.press("Control+z", "p")
    editor.until("state.isHeard && !state.data.guides")  # A guide drawn ahead of the undo's answer is refused.
    for spot in ((4, 7), (11, 10.5), (18, 7)):
        editor.click(spot)
    editor.press("Enter")
    editor.until("state.data.guides?.guide.keys.length == 3")
    editor.settle()
    before = paths(served)
    editor.drag((11, 10.5), (11, 3))
    editor.press("t")
    state = editor.settle()
    editor.photograph("guide")
    assert numbers(state["data"]["guides"]["guide"]["keys"][1]["position"]) == pytest.approx([11, 3], abs=0.1)
    assert before[..., 1].mean(axis=1).max() > 9 and paths(served)[..., 1].mean(axis=1).min() < 5


def test_a_click_counts_though_no_picture_has_shown_the_tool_yet(edit, served):
    served.open(YARD.replace("duration: 8", "duration: 1"))
    editor = edit()
    editor.page.evaluate("() => { window.held = []; requestAnimationFrame = (draw) => held.push(draw); }")
    editor.press("p")
    editor.click((3, 2))  # The change of tool abandons this guide.
    editor.press("w")
    editor.click((16, 2))
    editor.page.evaluate("held.splice(0).forEach((draw) => draw(performance.now()))")
    editor.click((16, 6))
    editor.press("Enter")
    _, wall = editor.state["data"]["obstacles"]
    assert numbers(wall["line"]) == pytest.approx(np.array([(16, 2), (16, 6)]), abs=0.1)


def test_a_goal_is_keyed_to_move_and_its_keys_are_worked_on_the_timeline(edit, served):
    served.open(YARD.replace("duration: 8", "duration: 20"))
    editor = edit()
    editor.click((12, 7))
    editor.press("k")
    editor.mouse.click(*editor.on_ruler(0.5))
    editor.settle()
    editor.drag((12, 7), (19, 4))
    editor.settle()
    keys = editor.page.locator(".track .key")
    editor.drag_pixels(editor.middle(keys.nth(1)), (editor.on_ruler(0.6)[0], editor.middle(keys.nth(1))[1]))
    editor.mouse.dblclick(editor.on_ruler(0.3)[0], editor.middle(keys.nth(0))[1])
    state = editor.until("state.data.markers['goal path'].keys.length == 3")
    assert numbers([key["t"] for key in state["data"]["markers"]["goal path"]["keys"]]) == pytest.approx(
        [0, 6, 12], abs=0.1
    )
    editor.press("2")
    editor.settle()
    editor.photograph("moving-goal")
    editor.mouse.click(*editor.middle(keys.nth(1)))
    editor.press("Delete")
    assert len(editor.settle()["data"]["markers"]["goal path"]["keys"]) == 2
    assert paths(served)[-1].mean(axis=0) == pytest.approx([19, 4], abs=0.5)


def test_edits_of_every_kind_survive_a_reload_and_are_undone_to_the_same_bytes(edit, served):
    original = "\ufeff" + YARD.replace("\n", "\r\n")
    path, editor = served.open(original), edit()
    editor.drag((20, 12), (16, 11))
    editor.drag((16.5, 11), (17.5, 11))
    editor.page.click('#outliner [aria-label="visitors"]')
    editor.page.fill('#inspector [aria-label="Name"]', "<script>")
    editor.press("Enter")
    slider = editor.box(editor.field("groups/0/radius#1"))
    editor.drag_pixels(*[(slider["x"] + share * slider["width"], slider["y"] + 9) for share in (0.22, 0.1)])
    editor.press("Shift+K", "s")
    editor.drag((6, 11), (14, 13.8))
    editor.press("Delete")
    editor.settle()
    editor.page.reload()
    data = editor.settle()["data"]
    assert numbers(data["obstacles"][0]["circle"]) == pytest.approx([16, 11, 1.5], abs=0.1)
    assert float(data["groups"][0]["radius"]) < 0.19 and "camera" in data and "stands" not in data
    assert "<script>" in editor.page.inner_text("#outliner") and editor.page.locator("script").count() == 1

    editor.press("Control+s")
    editor.settle()
    saved = path.read_bytes().decode()
    assert "# the pillar\r\n" in saved and saved.startswith("\ufeff# A yard") and "<script>" in saved
    editor.photograph("edited")
    editor.press(*["Control+z"] * 7, "Control+s")
    editor.settle()
    editor.photograph("undone")
    assert path.read_bytes() == original.encode() and editor.page.is_disabled("#undo")


def test_a_usd_is_downloaded(edit, served, tmp_path):
    served.open(YARD.replace("duration: 8", "duration: 2"))
    editor = edit()
    editor.page.click("#export")
    editor.page.select_option("[name=preset]", "maya")
    editor.photograph("export-dialog")
    editor.page.click("#confirm-export")
    with editor.page.expect_download() as download:
        editor.page.click("#download")
    editor.photograph("exported")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    stage = Usd.Stage.Open(str(next(tmp_path.glob("*.usd"))))
    assert sum(prim.IsA(UsdSkel.Root) for prim in stage.Traverse()) == 12
    assert (stage.GetEndTimeCode(), stage.GetMetadata("upAxis")) == (47, "Y")
    editor.page.click("#delivery-cancel")


def test_a_fault_shows_at_its_object_over_the_last_good_crowd_and_a_finding_leads_to_its_agent(edit, served):
    served.open(YARD.replace("duration: 8", "duration: 3"))
    editor = edit()
    good = editor.state["shownRun"]
    editor.drag((12, 7), (12, 4))
    editor.drag((14, 4), (12.3, 4))
    state = editor.settle()
    editor.photograph("fault")
    assert state["run"]["stage"] == "fault" and state["present"] == 12 and state["shownRun"] is not None
    assert editor.page.get_attribute("#outliner .faulty", "aria-label") == "Goal 1"
    assert editor.middle(editor.page.locator("#callout")) == pytest.approx(editor.pixel((12, 4)), abs=80)

    editor.press("Control+z", "Control+z", "h")
    assert editor.settle()["shownRun"] != good
    editor.page.click("#tab-findings")
    editor.page.locator(".finding").nth(2).click()
    state = editor.until("state.thoughts && state.isDrawn")
    editor.photograph("agent")
    assert state["playhead"] == 71 and len(state["thoughts"]["generations"][0]) == 16
    assert state["thoughts"]["position"][:2] == pytest.approx(paths(served)[71, state["agent"]])
    editor.press("Escape")
    editor.click(editor.page.evaluate("studio.spotOf(5)"))
    assert editor.until("state.thoughts")["agent"] == 5


def test_every_thing_of_every_example_has_an_inspector(edit, served):
    served.open("duration: 1\n")
    editor = edit()
    for name in example_titles():
        # The unknown key keeps it from being simulated.
        text = example_named(name).read_text(encoding="utf-8") + f"\nunknown: {name}\n"
        served.do("retype", text=text, base=served.state["document"]["revision"])
        editor.until(f"state.data.unknown == '{name}' && state.isDrawn")
        counts = editor.page.evaluate(
            """async () => {
                const counts = [];
                for (const index of document.querySelectorAll("#outliner .row").keys()) {
                    document.querySelectorAll("#outliner .row")[index].click();
                    await new Promise(requestAnimationFrame);
                    counts.push(document.querySelectorAll("#inspector .field").length);
                }
                return counts;
            }"""
        )
        assert len(counts) > 3 and min(counts) >= 1, name


def test_the_source_is_typed_in_a_deadline_is_dragged_and_the_swarm_has_sliders(edit, served):
    served.open(YARD.replace("duration: 8", "duration: 20") + "unknown: 1\n")
    editor = edit()
    editor.page.click("#tab-source")
    editor.page.click("#source-text")
    editor.press("Control+End", *["Backspace"] * 11)
    editor.page.keyboard.type("cues: [{t: 2}]")
    editor.press("Control+Enter")
    editor.until("state.data.cues && !state.data.unknown")
    editor.page.click("#tab-inspector")
    editor.field("swarm/caution#1").click()
    editor.page.click('#outliner [aria-label="Goal 1"]')
    editor.field("groups/0/goals/0/by").fill("12")
    editor.press("Enter")
    for flag, share in ((".cue", 0.25), (".deadline", 0.75)):
        editor.until("state.isHeard && state.isDrawn")
        editor.drag_pixels(editor.middle(editor.page.locator(flag)), editor.on_ruler(share))
    data = editor.until("state.isHeard")["data"]
    assert numbers([data["cues"][0]["t"], data["groups"][0]["goals"][0]["by"]]) == pytest.approx([5, 15], abs=0.1)
    assert float(data["swarm"]["caution"]) > 2


def test_a_hidden_tab_a_second_tab_and_a_dropped_connection_lose_nothing(edit, served, tmp_path):
    path, sockets = served.open(YARD.replace("duration: 8", "duration: 2")), []

    def through_the_test(page):
        page.route_web_socket("**/api/live", lambda socket: sockets.append((socket, socket.connect_to_server())))

    first, second = edit(through_the_test), edit()
    # A hidden tab gets no pictures.
    second.page.evaluate("() => { due = []; ask = requestAnimationFrame; requestAnimationFrame = f => due.push(f); }")
    first.page.route("**/api/command", lambda route: route.abort())
    sockets[-1][0].close()
    first.drag((20, 12), (16, 11))
    first.page.wait_for_selector(".banner")
    served.set(["seed"], 9)
    first.page.reload()
    first.until("!state.isHeard")
    first.page.unroute("**/api/command")
    data = first.settle()["data"]
    assert numbers(data["obstacles"][0]["circle"]) == pytest.approx([16, 11, 0.5], abs=0.1) and data["seed"] == "9"

    second.page.evaluate("() => { requestAnimationFrame = ask; for (const f of due) ask(f); }")
    second.press("Control+s")
    assert second.settle()["data"] == data
    assert rows_of(cw.bake(cw.load_scene(path), tmp_path / "a.take").path) == rows_of(served.take())
    edit.problems[:] = [problem for problem in edit.problems if "ERR_FAILED" not in str(problem)]


def test_a_modelled_set_is_dropped_and_a_crowd_climbs_it(edit, served):
    served.do("begin")
    editor = edit()
    drop = """text => { const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([text], "yard.obj"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true })) }"""
    editor.page.evaluate(drop, obj_text(courtyard()))
    editor.until("state.data.ground.file")
    assert editor.settle()["data"]["ground"] == {"file": "yard.obj"}
    editor.press("c")
    editor.drag((1, 4), (4, 8))
    editor.press("g")
    editor.click((21, 6))
    editor.until("state.playing")
    editor.press(" ", "End")
    editor.settle()
    editor.photograph("modelled-set")
    take = cw.open_take(served.take())
    assert take.frame(take.start_frame + len(take) - 1).positions[:, 2].max() == pytest.approx(1)


def test_a_plan_is_dropped_its_layers_are_chosen_and_a_crowd_crosses_it(edit, served):
    served.do("begin")
    editor = edit()
    drop = """text => { const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([text], "hall.dxf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true })) }"""
    editor.page.evaluate(drop, attachments_of("station")[0].read_text())
    editor.until("state.data.obstacles")
    assert editor.settle()["data"]["ground"] == {"file": "hall.dxf"}
    editor.click((18, 4))
    assert editor.settle()["selected"] == ["obstacles", 0]
    for layer in ("WALLS", "KIOSKS"):
        editor.page.click(f'#inspector .chip[aria-label="{layer}"]')
        editor.settle()
    editor.photograph("plan-dropped")
    editor.press("c")
    editor.drag((2, 7), (6, 11))
    editor.press("g")
    editor.click((31, 9))
    editor.until("state.playing")
    editor.press(" ", "End", "Control+s")
    editor.page.fill("#new-name", "hall")
    editor.page.click("#confirm-name")
    editor.settle()
    editor.page.click('#outliner [data-field="obstacles/0"]')
    editor.photograph("plan")
    assert cw.load_scene(served.folder / "hall.yaml").obstacles[0].layer == ("WALLS", "KIOSKS")
    assert np.linalg.norm(paths(served)[-1] - (31, 9), axis=1).max() < 3
