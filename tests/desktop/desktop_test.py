"""Plays the real program on an X server: through AT-SPI, with real dead and AltGr keys, and
under a stand-in for the desktop's settings portal.

CTest runs this inside xvfb-run and dbus-run-session, with the program's path as its argument.
"""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

PROGRAM = sys.argv.pop(1)
CONTROLS = {pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_COMBO_BOX, pyatspi.ROLE_CHECK_BOX}
# Qt 6.8 announces a move. With an older Qt, the focused control's description changes.
ANNOUNCEMENT = "object:announcement"
NEW_DESCRIPTION = "object:property-change:accessible-description"


def wait_for(find, what):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.1)
    raise AssertionError(f"Timed out waiting for {what}")


def descendants(element):
    yield element
    for child in element:
        if child is not None:
            yield from descendants(child)


def brightness_at(window, x, y):
    """The green level of one pixel, from 0 to 255."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    all_planes, z_pixmap = ctypes.c_ulong(-1), 2
    image = xlib.XGetImage(display, ctypes.c_ulong(int(window)), x, y, 1, 1, all_planes, z_pixmap)
    pixel = xlib.XGetPixel(ctypes.c_void_p(image), 0, 0)
    xlib.XCloseDisplay(display)
    return pixel >> 8 & 0xFF


class DesktopTest(unittest.TestCase):
    def play(self, word, layout):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        words = Path(home.name, "list.txt")
        words.write_text(word)
        subprocess.run(["setxkbmap", layout], check=True)
        environment = dict(
            os.environ,
            WORDHALL_HOME=home.name,
            QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1",
            QT_QPA_PLATFORM="xcb",
            QT_IM_MODULE="compose",
            LC_ALL="C.UTF-8",
            LANGUAGE="en",
        )
        game = subprocess.Popen([PROGRAM, "--game", "hangman", "--words", words], env=environment)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        window = subprocess.check_output(
            ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(game.pid)], timeout=120
        ).split()[0]
        subprocess.run(["xdotool", "windowfocus", "--sync", window], check=True)
        self.window = window
        desktop = pyatspi.Registry.getDesktop(0)
        self.application = wait_for(
            lambda: next((app for app in desktop if app and app.get_process_id() == game.pid), None),
            "the program on the accessibility bus",
        )

    def texts(self):
        self.application.clearCache()
        return [text for item in descendants(self.application) for text in (item.name, item.description)]

    def press(self, *keys):
        subprocess.run(["xdotool", "key", *keys], check=True)

    def test_a_screen_reader_hears_each_guess_but_never_the_secret(self):
        heard = []

        def listen(event):
            heard.append(event.any_data if event.type == ANNOUNCEMENT else event.source.description)

        # Listening starts first, because Qt sends only the events that someone has asked for.
        for kind in (ANNOUNCEMENT, NEW_DESCRIPTION):
            pyatspi.Registry.registerEventListener(listen, kind)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, listen, kind)
        self.play("house", "us")
        self.press("s")
        wait_for(lambda: "S fills 1 place. Position: 4. 7 guesses left." in heard, "the hit")

        keys = [item for item in descendants(self.application) if item.name == "Z"]
        self.assertEqual([key.getRole() for key in keys], [pyatspi.ROLE_PUSH_BUTTON])
        keys[0].queryAction().doAction(0)
        wait_for(lambda: "There is no Z. 6 guesses left." in heard, "the miss")

        self.assertIn("Word: blank, blank, blank, S, blank", self.texts())
        self.assertNotIn("house", " ".join(self.texts() + heard).lower())
        controls = [
            item
            for item in descendants(self.application)
            if item.getRole() in CONTROLS and item.getState().contains(pyatspi.STATE_SHOWING)
        ]
        self.assertGreater(len(controls), 26)
        self.assertEqual([item.getRoleName() for item in controls if not item.name], [])

    def test_a_dead_key_and_its_letter_are_one_guess(self):
        self.play("mère", "de")
        self.press("dead_acute", "e")
        wait_for(lambda: "Word: blank, È, blank, E" in self.texts(), "the two Es")
        self.assertIn("E fills 2 places. Position: 2, 4. 7 guesses left.", self.texts())

    def test_the_theme_follows_the_desktop_mid_round(self):
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        owned = []
        name = Gio.bus_own_name_on_connection(
            bus, "org.freedesktop.portal.Desktop", 0, lambda *_: owned.append(True)
        )
        self.addCleanup(Gio.bus_unown_name, name)
        wait_for(lambda: owned, "the portal's name")
        self.play("house", "us")
        wait_for(lambda: brightness_at(self.window, 2, 300) > 200, "the light theme")
        dark = ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 1))
        bus.emit_signal(
            None,
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings",
            "SettingChanged",
            GLib.Variant("(ssv)", dark),
        )
        wait_for(lambda: 0 < brightness_at(self.window, 2, 300) < 60, "the dark theme")

    def test_altgr_gives_one_guess(self):
        self.play("cat", "pl")
        self.press("aogonek")
        wait_for(lambda: "A fills 1 place. Position: 2. 7 guesses left." in self.texts(), "the A")


if __name__ == "__main__":
    unittest.main()
