"""What is particular to the two papers: their settings, studies, figures and claims."""
