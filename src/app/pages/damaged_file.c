#include "pages.h"

static void erase(App *app, int id) {
    (void)id;
    Message why;
    if (!records_erase_file(app->browsing.file, &why)) notice_warn(&app->notice, &why);
    menu_back(app);
    app->browsing.after_erasing(app);
}

static void fill(App *app, Menu *menu) {
    menu->title = label("This file cannot be used");
    menu_add_paragraph(menu, app->browsing.cause.text);
    menu_add(menu, row_that_goes_back("Keep it"));
    menu_add(menu, (Row){label("Erase it"), .pick = erase});
}

void damaged_file_page_open(App *app, FileName file, const Message *cause,
                            void (*after)(App *app)) {
    static const Page page = {.width = 260, .fill = fill};
    app->browsing.file = file;
    app->browsing.cause = *cause;
    app->browsing.after_erasing = after;
    menu_push(app, &page);
}
