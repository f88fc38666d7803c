"""As much of the Hub's API as huggingface_hub uses to create, commit to and download from a repository."""

import base64
import hashlib
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SHA = "1" * 40


class Hub(ThreadingHTTPServer):
    """Only the token "write" may write."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.private, self.commits, self.large = {}, {}, [], {}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, content, status=200, **headers):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for key, value in (headers | {"Content_Length": len(data), "X_Repo_Commit": SHA}).items():
            self.send_header(key.replace("_", "-"), value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def do_PUT(self):
        self.server.large[self.path[1:]] = self.rfile.read(int(self.headers["Content-Length"]))
        self.reply({})

    def do_POST(self):
        hub, path, body = self.server, urlsplit(self.path).path, self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers["Authorization"] != "Bearer write":
            return self.reply({"error": "forbidden"}, 403)
        if commit := re.fullmatch(r"/api/\w+/(.+)/commit/main", path):
            for line in map(json.loads, body.splitlines()[1:]):
                file = line["value"]
                data = hub.large[file["oid"]] if line["key"] == "lfsFile" else base64.b64decode(file["content"])
                hub.files[commit[1]][file["path"]] = data
            hub.commits.append(commit[1])
            return self.reply({"commitUrl": f"{hub.url}/{commit[1]}/commit/{SHA}", "commitOid": SHA})
        request = json.loads(body)
        if path == "/api/repos/create":
            name = f"{request['organization']}/{request['name']}"
            status = 409 if name in hub.files else 200
            hub.files.setdefault(name, {})
            hub.private.setdefault(name, request.get("visibility") == "private")
            return self.reply({"url": f"{hub.url}/{'spaces/' * (request.get('type') == 'space')}{name}"}, status)
        if "/preupload/" in path:
            modes = {
                file["path"]: "lfs" if file["path"].endswith("safetensors") else "regular" for file in request["files"]
            }
            return self.reply(
                {"files": [{"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in modes.items()]}
            )
        if path.endswith("/objects/batch"):
            uploads = [one | {"actions": {"upload": {"href": f"{hub.url}/{one['oid']}"}}} for one in request["objects"]]
            return self.reply({"transfer": "basic", "objects": uploads})
        self.reply({}, 200 if path == "/api/validate-yaml" else 404)

    def do_GET(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        repo, rest = re.fullmatch(r"(?:/api/\w+)?/([^/]+/[^/]+)(.*)", path).groups()
        if repo not in hub.files:
            return self.reply({}, 404, X_Error_Code="RepoNotFound")
        files = hub.files[repo]
        if re.fullmatch(r"(/revision/\w+)?", rest):
            siblings = [{"rfilename": name} for name in files]
            return self.reply({"id": repo, "sha": SHA, "private": hub.private[repo], "siblings": siblings})
        if re.fullmatch(r"/tree/\w+", rest):
            return self.reply([{"type": "file", "path": name, "size": len(files[name]), "oid": SHA} for name in files])
        data = files.get(re.sub(r"^/resolve/\w+/", "", rest))
        if data is None:
            return self.reply({}, 404, X_Error_Code="EntryNotFound")
        self.reply(data, ETag=f'"{hashlib.sha256(data).hexdigest()}"')

    do_HEAD = do_GET
