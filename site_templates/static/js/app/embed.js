// In another site's frame, only this page's own boards open in place. Other links get a new tab.

addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (!link) return;
  const isWayOut = link.id === "way-out";
  const address = new URL(isWayOut ? location.href : link.href);
  if (isWayOut) address.searchParams.delete("embed");
  else if (address.pathname === location.pathname) address.searchParams.set("embed", "");
  else link.target = "_blank";
  link.href = address.href;
});

export {};
