"""Events. Each carries its effect and its words, so that replay never judges."""
