// The panel's picture on the page, and touches on it.
"use strict";

const canvas = document.querySelector("canvas");
/** The picture at the panel's own size. */
const panel = Object.assign(document.createElement("canvas"), { width: 240, height: 240 });

function setPanelSize({ width, height }) {
  Object.assign(panel, { width, height });
  fitPicture();
}

function showPicture(pixels) {
  panel.getContext("2d").putImageData(new ImageData(pixels, panel.width), 0, 0);
  enlargePicture();
}

function enlargePicture() {
  const context = canvas.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(panel, 0, 0, canvas.width, canvas.height);
}

/**
 * Fills the room. The canvas holds the picture at the next whole zoom, and the browser shrinks that
 * a little. So all pixels are of one size, and only the screen's pixel between two is blended.
 */
function fitPicture() {
  const zoomIn = (layout) => {
    document.body.className = layout;
    const { width, height } = canvas.parentElement.getBoundingClientRect();
    return Math.min(width / panel.width, height / panel.height) * devicePixelRatio;
  };
  const zoom = zoomIn(zoomIn("beside") > zoomIn("below") ? "beside" : "below");
  for (const side of ["width", "height"]) {
    canvas[side] = panel[side] * Math.max(1, Math.ceil(zoom));
    canvas.style[side] = `${Math.floor(panel[side] * zoom) / devicePixelRatio}px`;
  }
  enlargePicture();
}

/** Calls `point` with the panel's pixel under a finger or the mouse, and whether that is down. */
function watchTouches(point) {
  let finger = null;
  const report = ({ clientX, clientY }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = panel.width / width;
    point((clientX - left) * scale, (clientY - top) * scale, finger !== null);
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (finger !== null || event.button !== 0) return;
    canvas.setPointerCapture(finger = event.pointerId);
    report(event);
  });
  canvas.addEventListener("pointermove", (event) => event.pointerId === finger && report(event));
  canvas.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== finger) return;
    finger = null;
    report(event);
  });
}

new ResizeObserver(fitPicture).observe(canvas.parentElement);
addEventListener("resize", fitPicture);
