/* SDL would ask the desktop's screensaver service on the main thread, and wait up to 0.9 s for a
 * slow one, and again every 30 s. So a worker asks, and SDL is left the desktops that have none. */
#include "screensaver.h"

#include "dino/os.h"

#include <SDL.h>
#include <dbus/dbus.h>

#define SERVICE "org.freedesktop.ScreenSaver"

static Worker worker;
static bool held;
static _Atomic bool no_service;

/* These two are the worker's. The service lets go by itself when the connection ends. */
static DBusConnection *bus;
static dbus_uint32_t cookie;

/* Asks for a hold, or gives back the one that `cookie` stands for. */
static void call_service(bool hold) {
    const char *name = "Dino Runner", *reason = "Playing a game";
    DBusMessage *call = dbus_message_new_method_call(SERVICE, "/org/freedesktop/ScreenSaver",
                                                     SERVICE, hold ? "Inhibit" : "UnInhibit");
    if (!call) return;
    if (hold)
        dbus_message_append_args(call, DBUS_TYPE_STRING, &name, DBUS_TYPE_STRING, &reason,
                                 DBUS_TYPE_INVALID);
    else
        dbus_message_append_args(call, DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
    DBusError error = DBUS_ERROR_INIT;
    DBusMessage *reply =
        dbus_connection_send_with_reply_and_block(bus, call, DBUS_TIMEOUT_USE_DEFAULT, &error);
    cookie = 0;
    if (hold && reply)
        dbus_message_get_args(reply, NULL, DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
    if (hold && !reply) no_service = !dbus_error_has_name(&error, DBUS_ERROR_NO_REPLY);
    if (reply) dbus_message_unref(reply);
    dbus_message_unref(call);
    dbus_error_free(&error);
}

static bool ask(void *hold, Message *why) {
    (void)why;
    if (!bus) bus = dbus_bus_get(DBUS_BUS_SESSION, NULL);
    if (bus) dbus_connection_set_exit_on_disconnect(bus, false);
    if (!bus) no_service = true;
    if (bus && (hold || cookie != 0)) call_service(hold != NULL);
    return true;
}

void screensaver_hold_off(bool hold) {
    /* While the service is slow, only the latest request waits its turn. */
    if (hold != held && !no_service && !os_work_is_busy(&worker)) {
        held = hold;
        os_work(&worker, ask, hold ? &held : NULL);
    }
    if (hold && no_service)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}
