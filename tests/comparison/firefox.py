"""Opens pages in headless Firefox, uses their controls, and lists what goes wrong."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Any

PREFERENCES = {
    "browser.dom.window.dump.enabled": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}
# It goes ahead of the page's own script, reports on standard output, and moves to the next page.
WATCHER = """<script>
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
addEventListener("load", () => {
  for (const button of document.querySelectorAll(".tools > button, .next")) button.click();
  for (const list of document.querySelectorAll("select")) {
    list.selectedIndex = list.length - 1;
    list.dispatchEvent(new Event("change"));
  }
  const report = () => {
    const canvas = document.querySelector("canvas");
    const middle = canvas?.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    dump(`\\nPAGE ${JSON.stringify({ errors, drawn: middle?.data[3] === 255 })}\\n`);
    location = "%d.html";
  };
  requestAnimationFrame(() => requestAnimationFrame(report));
});
</script>"""


def open_in_firefox(pages: list[Path]) -> list[Any]:
    """For each page, its `errors` and whether its player has `drawn`."""
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        raise RuntimeError("firefox is not on the PATH; install it, or set FIREFOX")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        lines = (f'user_pref("{key}", {json.dumps(to)});\n' for key, to in PREFERENCES.items())
        (folder / "user.js").write_text("".join(lines))
        for number, page in enumerate(pages):
            text = page.read_text("utf-8").replace("<main>", WATCHER % (number + 1) + "<main>", 1)
            (folder / f"{number}.html").write_text(text, "utf-8")
        first = (folder / "0.html").as_uri()
        with subprocess.Popen(
            [program, "--headless", "--offline", "--no-remote", "--profile", name, first],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env={**os.environ, "HOME": name},
        ) as process:
            assert process.stdout
            watchdog = threading.Timer(120, process.terminate)
            watchdog.start()
            reports = (json.loads(line[5:]) for line in process.stdout if line.startswith("PAGE "))
            found = [report for _, report in zip(pages, reports)]
            watchdog.cancel()
            process.terminate()
    return found
