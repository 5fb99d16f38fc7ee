// A tried word that cannot be fetched is sent as a whole page, which can say what is wrong.
document.addEventListener("htmx:responseError", ({ detail }) => detail.elt.matches(".try") && detail.elt.submit());

// Without a connection that would lose the review, so the form's own message is shown instead.
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    if (detail.elt.matches(".try")) detail.target.textContent = detail.elt.dataset.offline;
  });
}
