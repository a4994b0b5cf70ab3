import zipfile

RED = "void mainImage(out vec4 colour, in vec2 at) { colour = vec4(1.0, 0.0, 0.0, 1.0); }\n"
GREEN = RED.replace("1.0, 0.0, 0.0", "0.0, 1.0, 0.0")


def zipped(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def folder_of(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return path
