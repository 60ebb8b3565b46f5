"""One module for each kind of graft. Each names the donors that it wants parsed, and makes its offers."""
