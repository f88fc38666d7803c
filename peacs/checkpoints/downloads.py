"""The Hub files that the bundled weights were trained beside, at fixed revisions."""

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from modeling_peacs.pretrained_parts import CLAP_ID

REVISIONS = {CLAP_ID: "365dea6ef167def6676140ed93bbc43f84dabb28"}


def pinned_file(repo: str, name: str) -> str:
    revision = REVISIONS[repo]
    cached = try_to_load_from_cache(repo, name, revision=revision)
    if isinstance(cached, str):
        return cached
    try:
        return hf_hub_download(repo, name, revision=revision)
    except Exception as error:  # the client raises its own errors, the system's and its HTTP library's
        command = f"hf download {repo} {name} --revision {revision}"
        raise OSError(f"could not download {repo} ({type(error).__name__}); when online, run: {command}") from None
