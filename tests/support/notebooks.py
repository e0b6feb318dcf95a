import textwrap

import nbformat

MARKDOWN = "# md\n"


def write_notebook(path, *cells):
    """Write one cell per string. One that starts with a line `# md` is markdown."""
    notebook = nbformat.v4.new_notebook()
    for cell in cells:
        source = textwrap.dedent(cell).strip("\n")
        if source.startswith(MARKDOWN):
            notebook.cells.append(nbformat.v4.new_markdown_cell(source.removeprefix(MARKDOWN)))
        else:
            notebook.cells.append(nbformat.v4.new_code_cell(source))
    nbformat.write(notebook, path)
    return path
