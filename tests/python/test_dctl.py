import contextlib
import os
import subprocess

import lampwork
import numpy as np
import pytest
from references import assert_same, noise, shifted

IMAGE = noise((13, 17, 3), np.float32)
PLACE = "int p_Width, int p_Height, int p_X, int p_Y"
POINT = f"__DEVICE__ float3 transform({PLACE}, float p_R, float p_G, float p_B)"

CONTROLS = f"""DEFINE_UI_PARAMS(mix, Don't (ever) mix @ #1, DCTLUI_SLIDER_FLOAT, 0.25, 0.0, 1.0, 0.01)
DEFINE_UI_PARAMS(size, Steps, DCTLUI_SLIDER_INT, 2, 0, 9, 1);
// DEFINE_UI_PARAMS(unused, Unused, DCTLUI_VALUE_BOX, 1)
DEFINE_UI_PARAMS(lift, Lift, DCTLUI_VALUE_BOX, 0.5f)
DEFINE_UI_PARAMS(twice, Twice, DCTLUI_CHECK_BOX, 1)
DEFINE_UI_PARAMS(curve, Curve, DCTLUI_COMBO_BOX, 1, {{FLAT, SQUARE}},
                 {{R => G, 2}})
DEFINE_UI_PARAMS(tint, Tint, DCTLUI_COLOR_PICKER, 1.0f, 0.5f, 0.25f)
DEFINE_UI_TOOLTIP(Lift, "Added, (at last")
#include "helper.h"
{POINT}
{{
    float3 c = make_float3(p_R, p_G, p_B);
    c = curve == SQUARE ? make_float3(powf(p_R, 2), _powf(p_G, 2), dot(c, c)) : c;
    return _mix(c, tint, mix) * (twice ? 2.0 : 1.0) + lift * size * WEIGHTS[1] + (float)(p_X + p_Y) / (p_Width * p_Height);
}}"""
HELPER = """const float WEIGHTS[] = {1.0, 0.5};
__DEVICE__ inline float dot(float3 a, float3 b) { return a.z * b.z; }"""


def test_controls_includes_and_habits_of_other_compilers(backend, tmp_path):
    (tmp_path / "look.dctl").write_bytes(b"\xef\xbb\xbf" + CONTROLS.replace("\n", "\r\n").encode())
    (tmp_path / "helper.h").write_text(HELPER)
    look = lampwork.Filter(tmp_path / "look.dctl", backend=backend)
    assert list(look.parameters) == ["mix", "size_", "lift", "twice", "curve", "tint"]
    assert look.parameters["lift"].help == "Added, (at last"
    place = np.add.outer(np.arange(13), np.arange(17))[..., None] / (13 * 17)
    tint = np.array([1, 0.5, 0.25])
    np.testing.assert_allclose(look(IMAGE), (0.75 * IMAGE**2 + 0.25 * tint) * 2 + 0.5 + place, rtol=1e-5)
    first = look.parameters["curve"].choices[0]
    np.testing.assert_allclose(look(IMAGE, curve=first, mix=0, twice=False, size_=0), IMAGE + place, rtol=1e-5)


def test_textures_alpha_and_a_transition(backend):
    rgba = noise((13, 17, 4), np.float32) / 2 + 0.25
    textures = ", ".join(f"__TEXTURE__ p_Tex{each}" for each in "RGBA")
    body = """{ return make_float4(_tex2D(p_TexB, p_X - 1, p_Y), _tex2D(p_TexG, p_X, p_Y), 0.25f, _tex2D(p_TexA, p_X, p_Y)); }"""
    source = f"__DEVICE__ float4 transform({PLACE}, {textures}) {body}"
    alpha, blue = rgba[..., 3], shifted(rgba)[..., 2]
    straight = lampwork.Filter(source="DEFINE_DCTL_ALPHA_MODE_STRAIGHT\n" + source, language="dctl", backend=backend)
    assert_same(straight(rgba), np.dstack([blue, rgba[..., 1], np.full_like(alpha, 0.25), alpha]))
    expected = np.dstack([blue * shifted(alpha) / alpha, rgba[..., 1], 0.25 / alpha, alpha])
    np.testing.assert_allclose(
        lampwork.Filter(source=source, language="dctl", backend=backend)(rgba), expected, rtol=1e-5
    )

    both = textures.replace("p_", "p_From") + ", " + textures.replace("p_", "p_To")
    wipe = f"""__DEVICE__ float4 transition({PLACE}, {both})
    {{ return make_float4(_tex2D(p_FromTexR, p_X, p_Y), _tex2D(p_ToTexG, p_X, p_Y), TRANSITION_PROGRESS, 1); }}"""
    result = lampwork.Filter(source=wipe, language="dctl", backend=backend)(IMAGE, to=IMAGE / 2, progress=0.75)
    assert_same(result, np.dstack([IMAGE[..., 0], IMAGE[..., 1] / 2, np.full_like(alpha, 0.75)]))


def test_tables_from_a_file_and_inline(backend, tmp_path):
    corners = [(green, blue, red) for blue in (0, 1) for green in (0, 1) for red in (0, 1)]
    (tmp_path / "turn it.cube").write_text("LUT_3D_SIZE 2\n" + "".join(f"{r} {g} {b}\n" for r, g, b in corners))
    (tmp_path / "luts.dctl").write_text(f"""DEFINE_LUT(turn, ./turn it.cube);
{POINT}
{{
    float3 graded = APPLY_LUT(p_R, p_G, p_B, turn);
    return APPLY_LUT(graded.x, graded.y, graded.z, halve);
}}
DEFINE_CUBE_LUT(halve)
{{
# It's a curve.
TITLE "Half"
LUT_1D_SIZE 2
0 0 0
0.5 0.5 0.5
}}""")
    result = lampwork.Filter(tmp_path / "luts.dctl", backend=backend)(IMAGE)
    np.testing.assert_allclose(result, IMAGE[..., [1, 2, 0]] / 2, atol=1e-6)


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (f"DEFINE_UI_PARAMS(a, A,\n DCTLUI_VALUE_BOX, 1)\n{POINT}\n{{ return nothing; }}", 4, "nothing"),
        ("\nDEFINE_UI_PARAMS(a, A, DCTLUI_SLIDER, 1, 0, 2, 1)", 2, "no kind of control"),
        ("\nDEFINE_UI_PARAMS(a, A, DCTLUI_COMBO_BOX, 2, {X, Y}, {x, y})", 2, "first choice"),
        ("\nDEFINE_UI_PARAMS(a, A, DCTLUI_VALUE_BOX, 1", 2, "never closed"),
        ("\nDEFINE_ACES_PARAM(Y_MIN: 0.1)", 2, "parametric ACES"),
        ("__DEVICE__ float helper() { return 1; }", 1, "needs a function 'transform'"),
    ],
)
def test_an_error_has_the_authors_line(backend, tmp_path, source, line, cause):
    (tmp_path / "bad.dctl").write_text(source)
    with pytest.raises(lampwork.KernelError, match=cause) as caught:
        lampwork.Filter(tmp_path / "bad.dctl", backend=backend)(IMAGE)
    assert (caught.value.file, caught.value.line) == (str(tmp_path / "bad.dctl"), line)


def test_what_is_not_named_or_not_readable_as_one_is_told(tmp_path):
    (tmp_path / "secret.dctle").write_bytes(bytes(range(256)))
    with pytest.raises(lampwork.Error, match="encrypted DCTL"):
        lampwork.Filter(tmp_path / "secret.dctle")
    with pytest.raises(lampwork.KernelError, match="This is a DCTL"):
        lampwork.Filter(source=POINT + "{ return make_float3(0, 0, 0); }")(IMAGE)


def test_seeded_damage_is_read_or_refused():
    random, whole = np.random.default_rng(5), CONTROLS.replace('#include "helper.h"', HELPER)
    counts = set()
    for _ in range(300):
        start, end = sorted(random.integers(0, len(whole), 2))
        with contextlib.suppress(lampwork.Error):
            counts.add(len(lampwork.Filter(source=whole[:start] + whole[end:], language="dctl").parameters))
    assert {0, 6} <= counts


def test_check_says_what_only_one_language_takes(devices, tmp_path):
    (tmp_path / "habits.dctl").write_text(f"""DEFINE_UI_PARAMS(gain, Gain, DCTLUI_VALUE_BOX, 1)
{POINT}
{{
    float3 c = _mix(make_float3(p_R, p_G, p_B), make_float3(_fabs(gain), 0, 0), 0.5f) * gain;
    c = c.zyx;
    float half = 0.5f;
    return c * 0.5f;
}}""")
    ended = subprocess.run(
        [os.environ["LAMPWORK"], "check", "habits.dctl"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    found = {(line.split(":")[1], "CUDA" in line) for line in ended.stderr.splitlines() if "As plain" in line}
    assert found == {("5", True), ("6", False)}, ended.stderr
