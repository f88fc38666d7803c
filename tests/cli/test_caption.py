import pytest
from support import SAMPLE, python


def test_the_readmes_command_prints_a_fitting_caption(cli):
    status, out, err = cli("caption", SAMPLE)
    assert (status, err) == (0, "")
    assert "bell" in out


def test_a_bad_file_fails_alone(cli, tiny_folder):
    status, out, err = cli("caption", "gone.wav", SAMPLE, "--model", tiny_folder)
    assert status == 1
    assert out.startswith(f"{SAMPLE}\t")
    assert "gone.wav: no such file" in err


@pytest.mark.parametrize(("option", "cause"), [("--style", "unknown style"), ("--device", "device nope")])
def test_a_wrong_call(cli, tiny_folder, option, cause):
    status, out, err = cli("caption", SAMPLE, "--model", tiny_folder, option, "nope")
    assert (status, out) == (2, "")
    assert cause in err


def test_help_imports_no_torch(tmp_path):
    code = "import sys; sys.modules['torch'] = None; import peacs_cli; peacs_cli.main()"
    assert "caption" in python(code, "--help", cwd=tmp_path).stdout
