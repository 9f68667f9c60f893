// Marking the four corners of a board in a photo, by dragging them or with the arrow keys.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 0.005;

const rings = (photo) => [...photo.querySelectorAll(".corner")];
const cornersOf = (photo) => photo.dataset.corners.split(" ").map((pair) => pair.split(",").map(Number));
const within = (share) => Math.min(Math.max(share, 0), 1);

function draw(photo) {
  const corners = cornersOf(photo);
  photo.querySelector("polygon").setAttribute("points", photo.dataset.corners);
  for (const [at, { style }] of rings(photo).entries()) [style.left, style.top] = corners[at].map((share) => `${within(share) * 100}%`);
}

function move(ring, across, down) {
  const photo = ring.parentElement;
  const [corners, at] = [cornersOf(photo), rings(photo).indexOf(ring)];
  corners[at] = [corners[at][0] + across, corners[at][1] + down].map(within);
  photo.dataset.corners = corners.map((corner) => corner.map((share) => share.toFixed(4))).join(" ");
  draw(photo);
}

// A ring moves as the finger does, and does not jump under it, so that the corner can still be seen.
document.addEventListener("pointerdown", (press) => {
  const ring = press.target.closest(".corner");
  if (!ring) return;
  let last = press;
  ring.setPointerCapture(press.pointerId);
  ring.onpointermove = (now) => {
    const { width, height } = ring.parentElement.getBoundingClientRect();
    move(ring, (now.clientX - last.clientX) / width, (now.clientY - last.clientY) / height);
    last = now;
  };
  ring.onlostpointercapture = () => (ring.onpointermove = null);
});

document.addEventListener("keydown", (event) => {
  const way = event.target.matches?.(".corner") && ARROWS[event.key];
  if (!way) return;
  event.preventDefault();
  move(event.target, way[0] * KEY_STEP, way[1] * KEY_STEP);
});

/** `read` is given the photo's element and its corners, once the player has placed them. */
export function whenMarked(read) {
  document.addEventListener("click", ({ target }) => {
    const dialog = target.closest(".marking")?.querySelector("dialog");
    if (!dialog) return;
    const photo = dialog.querySelector(".photo");
    if ("marks" in target.dataset) {
      draw(photo);
      dialog.showModal();
    }
    if (target.matches("[data-marked], [data-unmarked]")) dialog.close();
    if ("marked" in target.dataset) read(photo.querySelector("img"), photo.dataset.corners);
  });
}
