/* SDL would ask the desktop's screensaver service on the main thread, and wait up to 0.9 s for a
 * slow one, and again every 30 s. So a worker asks; SDL is used only if there is no service. */
#include "../desktop.h"

#include "dino/os.h"
#include "loaded.h"

#include <dbus/dbus.h>

#define SERVICE "org.freedesktop.ScreenSaver"
#define DBUS(...) CALL_LOADED(libdbus, __VA_ARGS__)

static Worker worker;
static bool inhibited;
static _Atomic bool no_service;

/* Only the worker uses these. An inhibition ends by itself when the connection does. */
static void *libdbus;
static DBusConnection *bus;
static dbus_uint32_t cookie;

/* Inhibits the screensaver, or ends the inhibition that `cookie` stands for. */
static void call_service(bool inhibit) {
    const char *name = "Dino Runner", *reason = "Playing a game";
    DBusMessage *call = DBUS(dbus_message_new_method_call, SERVICE, "/org/freedesktop/ScreenSaver",
                             SERVICE, inhibit ? "Inhibit" : "UnInhibit");
    if (!call) return;
    if (inhibit)
        DBUS(dbus_message_append_args, call, DBUS_TYPE_STRING, &name, DBUS_TYPE_STRING, &reason,
             DBUS_TYPE_INVALID);
    else
        DBUS(dbus_message_append_args, call, DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
    DBusError error = DBUS_ERROR_INIT;
    DBusMessage *reply = DBUS(dbus_connection_send_with_reply_and_block, bus, call,
                              DBUS_TIMEOUT_USE_DEFAULT, &error);
    cookie = 0;
    if (inhibit && reply)
        DBUS(dbus_message_get_args, reply, NULL, DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
    if (inhibit && !reply) no_service = !DBUS(dbus_error_has_name, &error, DBUS_ERROR_NO_REPLY);
    if (reply) DBUS(dbus_message_unref, reply);
    DBUS(dbus_message_unref, call);
    DBUS(dbus_error_free, &error);
}

static bool send_request(void *inhibit, Message *why) {
    (void)why;
    if (!libdbus) libdbus = SDL_LoadObject("libdbus-1.so.3");
    if (libdbus && !bus) bus = DBUS(dbus_bus_get, DBUS_BUS_SESSION, NULL);
    if (bus) DBUS(dbus_connection_set_exit_on_disconnect, bus, false);
    if (!bus) no_service = true;
    if (bus && (inhibit || cookie != 0)) call_service(inhibit != NULL);
    return true;
}

void screensaver_inhibit(bool inhibit) {
    /* While the service is slow, only the latest request waits its turn. */
    if (inhibit != inhibited && !no_service && !os_work_is_busy(&worker)) {
        inhibited = inhibit;
        os_work(&worker, send_request, inhibit ? &inhibited : NULL);
    }
    if (inhibit && no_service)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}
