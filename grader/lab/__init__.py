"""The lab itself: cards, house rules, and the files that students start from."""
