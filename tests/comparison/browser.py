"""Drives headless Chromium over the DevTools protocol, through pipes and not a port."""

import base64
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--hide-scrollbars",
    "--no-first-run",
]
DRAWN_ENTRIES = """(() => {
  const canvas = document.querySelector(".panel:not([hidden]) canvas");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Set(new Uint32Array(data.buffer));
  const isDrawn = ({ firstChild: { style } }) => {
    const channels = (style.color || style.background).match(/\\d+/g)?.slice(-3);
    return channels && pixels.has(new Uint32Array(new Uint8Array([...channels, 255]).buffer)[0]);
  };
  return [...document.querySelectorAll(".key span")].filter(isDrawn).map((e) => e.textContent);
})()"""


class Browser:
    """One tab. It notes every error that a page reports and every address that it asks for."""

    def __init__(self) -> None:
        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        if not program:
            raise RuntimeError("chromium is not on the PATH; install it, or set CHROMIUM")
        self.errors: list[str] = []
        self.requests: list[str] = []
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._unread = b""
        self._calls = 0
        self._session: dict[str, str] = {}
        self._loaded = False
        flags = [*FLAGS, f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # It does not start as root without this.
        # The protocol is spoken on descriptors 3 and 4.
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        session = self.call("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
        self._session = {"sessionId": session}
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self._process.communicate(timeout=60)  # It ends when its pipe closes.
        self._profile.cleanup()

    def call(self, method: str, **params: Any) -> Any:
        assert self._process.stdin
        self._calls += 1
        message = {"id": self._calls, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (reply := self._receive()).get("id") != self._calls:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def _receive(self) -> Any:
        assert self._process.stdout
        while b"\0" not in self._unread:
            if not (more := os.read(self._process.stdout.fileno(), 1 << 20)):
                raise RuntimeError("chromium has ended")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        match message.get("method"):
            case "Runtime.exceptionThrown" | "Runtime.consoleAPICalled":
                self.errors.append(json.dumps(message["params"]))
            case "Log.entryAdded" if message["params"]["entry"]["level"] in ("error", "warning"):
                self.errors.append(message["params"]["entry"]["text"])
            case "Network.requestWillBeSent":
                self.requests.append(message["params"]["request"]["url"])
            case "Page.loadEventFired":
                self._loaded = True
        return message

    def open(self, page: Path, width: int = 1280, height: int = 800, dark: bool = False) -> None:
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.call("Emulation.setEmulatedMedia", features=[scheme])
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=width < 600,
        )
        self.errors, self.requests, self._loaded = [], [], False
        self.call("Page.navigate", url=page.resolve().as_uri())
        while not self._loaded:
            self._receive()
        self.settle()

    def value(self, expression: str) -> Any:
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['result']}")
        return reply["result"].get("value")

    def settle(self) -> None:
        """Waits for two frames to be drawn."""
        self.value("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")

    def each(self, selector: str, what: str = "node.textContent") -> list[Any]:
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return list(self.value(f"{nodes}.map((node) => {what})"))

    def spot_in(self, selector: str, across: float = 0.5) -> tuple[float, float]:
        """Scrolls to the first match, and gives the point this share of the way across it."""
        node = f"document.querySelector({json.dumps(selector)})"
        self.value(f"{node}.scrollIntoView({{block: 'center', inline: 'center'}})")
        box = self.value(f"{node}.getBoundingClientRect().toJSON()")
        return box["x"] + across * box["width"], box["y"] + box["height"] / 2

    def click(self, selector: str, across: float = 0.5) -> None:
        x, y = self.spot_in(selector, across)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        self.settle()

    def choose(self, label: str, index: int) -> None:
        self.each(
            f'select[aria-label="{label}"]',
            f"(node.selectedIndex = {index}, node.dispatchEvent(new Event('change')))",
        )
        self.settle()

    def press(self, key: str) -> None:
        """Presses a key on whatever has the focus."""
        text = {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
        code = {"Enter": 13, " ": 32}.get(key, 0)
        for kind in ("keyDown", "keyUp"):
            self.call(
                "Input.dispatchKeyEvent", type=kind, key=key, text=text, windowsVirtualKeyCode=code
            )
        self.settle()

    def fill(self, label: str, value: str | int) -> None:
        self.each(
            f'input[aria-label="{label}"]',
            f"(node.value = {json.dumps(value)}, node.dispatchEvent(new Event('input')))",
        )
        self.settle()

    def pictures(self) -> list[str]:
        return self.each(".panel:not([hidden]) canvas", "node.toDataURL()")

    def drawn_in_the_legend_s_colour(self) -> set[str]:
        """The entries of the player's legend whose colour, or last one, is on the first canvas."""
        return set(self.value(DRAWN_ENTRIES))

    def screenshot(self, file: Path) -> None:
        file.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
