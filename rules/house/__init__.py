"""House rules: the parts, limits and waivers that a group has agreed on."""
