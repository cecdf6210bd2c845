# A chart that is hard to draw: regions, history, and arrows that cross groups.
name: Radio
