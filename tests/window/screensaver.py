"""A screensaver service that takes as many seconds to answer as its argument says.

It prints each call once it has answered.
"""
# dbus and gi come without types.
# mypy: disable-error-code="import,misc"
import sys
import time

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

NAME = "org.freedesktop.ScreenSaver"
COOKIE = 7


def dawdle(call: str) -> None:
    time.sleep(float(sys.argv[1]))
    print(call, flush=True)


class ScreenSaver(dbus.service.Object):
    @dbus.service.method(NAME, in_signature="ss", out_signature="u")
    def Inhibit(self, program: str, reason: str) -> int:
        dawdle(f"Inhibit {program}")
        return COOKIE

    @dbus.service.method(NAME, in_signature="u")
    def UnInhibit(self, cookie: int) -> None:
        dawdle(f"UnInhibit {int(cookie)}")


bus = dbus.SessionBus(mainloop=DBusGMainLoop())
saver = ScreenSaver(bus, "/org/freedesktop/ScreenSaver")
name = dbus.service.BusName(NAME, bus)
print("ready", flush=True)
GLib.MainLoop().run()
