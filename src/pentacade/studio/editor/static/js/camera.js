/** Panning and zooming, by one transform, so that nothing is laid out again. */

const [FURTHEST, CLOSEST] = [0.02, 1.6];
/** Further out than this, a name can't be read and isn't drawn. */
const FAR = 0.4;
const MARGIN = 60;

export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  /** Further, if that is what it took to show a whole world. */
  #furthest = FURTHEST;

  constructor(frame, world) {
    Object.assign(this, { frame, world });
    const onwheel = (event) => {
      event.preventDefault();
      const lines = event.deltaMode ? 16 : 1;
      this.zoomBy(Math.exp(-event.deltaY * lines * (event.ctrlKey ? 0.01 : 0.002)), event);
    };
    frame.addEventListener("wheel", onwheel, { passive: false });
    // Focusing what is out of sight scrolls the frame, which is the camera's job.
    frame.addEventListener("scroll", () => frame.scrollTo(0, 0));
  }

  /** Where a pointer is in the world. By default, the middle of the frame. */
  pointAt(event) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const [x, y] = event ? [event.clientX - left, event.clientY - top] : [width / 2, height / 2];
    return [(x - this.x) / this.zoom, (y - this.y) / this.zoom];
  }

  panBy(across, down) {
    this.#move(this.x + across, this.y + down, this.zoom);
  }

  zoomBy(factor, event) {
    const [x, y] = this.pointAt(event);
    const zoom = Math.min(CLOSEST, Math.max(this.#furthest, this.zoom * factor));
    this.#move(this.x + x * (this.zoom - zoom), this.y + y * (this.zoom - zoom), zoom);
  }

  fit(points) {
    if (!points.length) return;
    const { clientWidth, clientHeight } = this.frame;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
      range(points.map((it) => it[axis])),
    );
    const room = Math.min(clientWidth / (right - left + 240), clientHeight / (bottom - top + 200));
    const zoom = Math.min(1, room) || FURTHEST; // A hidden frame has no size.
    this.#furthest = Math.min(FURTHEST, zoom);
    this.centre([(left + right) / 2, (top + bottom) / 2], zoom);
  }

  centre([x, y], zoom) {
    this.#move(this.frame.clientWidth / 2 - x * zoom, this.frame.clientHeight / 2 - y * zoom, zoom);
  }

  /** It moves only if the point is out of sight, or too far off to read. */
  show(point) {
    const [x, y] = [point[0] * this.zoom + this.x, point[1] * this.zoom + this.y];
    const { clientWidth, clientHeight } = this.frame;
    const isInSight = Math.min(x, y, clientWidth - x, clientHeight - y) > MARGIN;
    if (this.zoom < FAR) this.centre(point, 0.8);
    else if (!isInSight) this.centre(point, this.zoom);
  }

  #move(x, y, zoom) {
    Object.assign(this, { x, y, zoom });
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    this.world.classList.toggle("far", zoom < FAR);
  }
}

function range(figures) {
  return [figures.reduce((a, b) => Math.min(a, b)), figures.reduce((a, b) => Math.max(a, b))];
}
