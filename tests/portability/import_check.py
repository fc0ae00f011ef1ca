"""Find imports and names that a device's CircuitPython lacks, without running the code."""

import ast
import builtins
from functools import cache

import circuitpython_names as known
import circuitpython_stubs

from exacto_tools import payload
from exacto_tools.payload import assembly, features
from exacto_tools.payload.modules import needed_by


def problems_on(device, board_id, release):
    """With the modules for the controls that it lacks: its code names them, but never runs them."""
    files = assembly.program(device, payload.Form.SOURCE)
    assert "code.py" in files
    sources = needed_by(device)
    files |= {f"lib/{path}": sources[path] for path in features.unused_by(device)}
    return problems(files, board_id, release)


def problems(files, board_id, release):
    """`files` is a drive's content by path. Returns one line for each fault."""
    build = circuitpython_stubs.build(board_id, release)
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    shipped = {_module_name(path) for path in sources}
    shipped |= {name.rpartition(".")[0] for name in shipped}  # a folder needs no __init__.py
    found = []
    for path, content in sources.items():
        for line, module, name, optional in _uses(path, content):
            fault = _fault(module, name, shipped, sources, build, release)
            if fault and not optional:
                found.append(f"{path}:{line}: {fault}")
    return found


def _fault(module, name, shipped, sources, build, release):
    if module == "builtins":
        return None if name in known.BUILTINS | {None} else f"no built-in {name}"
    if module in shipped:
        stem = "lib/" + module.replace(".", "/")
        content = sources.get(f"{stem}.py") or sources.get(f"{stem}/__init__.py", b"")
        if name and f"{module}.{name}" not in shipped and name not in _bound_in(content):
            return f"{module}.{name} is not shipped"
        return None
    if module.partition(".")[0] not in build.modules | known.UNLISTED_MODULES:
        return f"no module {module}"
    names = build.names if module == "board" else _names(module, release)
    if names is None:
        return f"{module} has no stubs: list its names in circuitpython_names.py"
    return f"no {module}.{name}" if name and name not in names else None


def _module_name(path):
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


@cache
def _names(module, release):
    if module in known.MODULES:
        return known.MODULES[module]
    top, *rest = module.split(".")
    package = circuitpython_stubs.folder(release).joinpath(f"{top}-stubs", *rest)
    if not (package / "__init__.pyi").is_file():
        return None
    names = {child.name for child in package.iterdir() if child.is_dir()}
    for node in ast.parse((package / "__init__.pyi").read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.AnnAssign):
            names.add(node.target.id)
    return names


@cache
def _bound_in(content):
    """Every name that the source binds, in any scope."""
    names = set()
    for node in ast.walk(ast.parse(content)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.arg):
            names.add(node.arg)
    return names


def _executed(node, optional=False):
    """The nodes that a device runs, and whether an ImportError there is caught."""
    yield node, optional
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        in_body = field == "body"
        if in_body and isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            continue
        caught = optional and not isinstance(node, ast.FunctionDef)
        if in_body and isinstance(node, ast.Try):
            caught |= any("ImportError" in ast.unparse(h.type) for h in node.handlers if h.type)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from _executed(child, caught)


@cache
def _uses(path, content):
    """(line, module, name or None, optional) for each thing that the file takes from outside."""
    nodes = list(_executed(ast.parse(content, path)))
    uses, modules = [], {}
    for node, optional in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                modules[alias.asname or top] = (alias.name if alias.asname else top, optional)
                uses.append((node.lineno, alias.name, None, optional))
        elif isinstance(node, ast.ImportFrom):
            base = path.removeprefix("lib/").split("/")[: -node.level] if node.level else []
            module = ".".join([*base, node.module] if node.module else base)
            uses += [(node.lineno, module, alias.name, optional) for alias in node.names]
    from_builtins = {name for name in vars(builtins) if name[0] != "_"} - _bound_in(content)
    for node, _ in nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in modules:
            module, optional = modules[node.value.id]
            # Every build has the modules that CPython has too, so no `try` excuses their names.
            uses.append((node.lineno, module, node.attr, optional and module not in known.MODULES))
        elif isinstance(node, ast.Name) and node.id in from_builtins:
            uses.append((node.lineno, "builtins", node.id, False))
    return uses
