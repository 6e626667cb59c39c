"""The only code that touches the browser: a `Device` over the JavaScript in web/."""
