"""From trees to new sentences: graphs, expansion, tree generation and linearization."""
