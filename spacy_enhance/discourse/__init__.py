"""The summary as a whole: order, references and conflicts between sources."""
