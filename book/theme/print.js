// Unfolds every hint and answer for printing, and folds them again afterwards.

addEventListener("beforeprint", () => {
    for (const details of document.querySelectorAll("main details:not([open], .demo *)")) {
        details.setAttribute("open", "");
        addEventListener("afterprint", () => details.removeAttribute("open"), { once: true });
    }
});
