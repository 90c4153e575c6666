// An alert links to /fleet#ID. The server never sees a fragment, so an incident that the page lacks is asked for by name.

function linkedId() {
  return location.pathname === "/fleet" ? location.hash.slice(1) : "";
}

/** By a class, since :target does not survive a live update. */
export function markLinkedIncident() {
  document.querySelectorAll(".incident").forEach((incident) => incident.classList.toggle("linked", incident.id === linkedId()));
}

export function followIncidentLinks() {
  if (!document.getElementById("incidents")) return;
  const follow = () => {
    markLinkedIncident();
    const id = linkedId();
    const address = new URL(location);
    if (id && id !== "resolved" && !document.getElementById(id) && address.searchParams.get("incident") !== id) {
      address.searchParams.set("incident", id);
      location.replace(address);
    }
  };
  addEventListener("hashchange", follow);
  follow();
}
