// Starts the page, and says why if it cannot. It is no module, and asks little of the browser, so
// that it runs where the rest would not.
(function () {
    "use strict";

    /** @param {string} selector */
    function element(selector) {
        return /** @type {HTMLElement} */ (document.querySelector(selector));
    }

    /** The first failure stays, since later ones follow from it. @param {unknown} cause */
    function fail(cause) {
        if (element("main").className === "failed") return;
        const started = element("#cover").hidden;
        element("#what").textContent = started ? "The game has stopped." : "The game cannot start.";
        const text = cause instanceof Error ? cause.message : String(cause);
        element("#cause").textContent = text.charAt(0).toUpperCase() + text.slice(1);
        element("main").className = "failed";
        element("#cover").hidden = false;
    }

    element("button").addEventListener("click", () => location.reload());
    if (location.protocol === "file:") {
        fail("A browser runs it only from a web server, not from a file on the disk.");
    } else if (typeof WebAssembly === "undefined") {
        fail("This browser has no WebAssembly, or has it turned off.");
    } else {
        import("./page.js").then(
            (page) => page.start(fail).catch(fail),
            () => fail("Its scripts did not load. Check the connection, or try a newer browser."),
        );
    }
})();
