/** A canvas that is drawn on in the art's own pixels, and stays crisp at any size. */

const OUTLINE = "#1c1410";
const AROUND = [
  [0, 1],
  [2, 1],
  [1, 0],
  [1, 2],
];

export class Brush {
  /** The canvas's pixels in one of the art's. */
  pixel = 1;
  #context;
  #onLoad;
  #art = {};
  /** @type {Map<string, ?{plain: HTMLCanvasElement, outlined: HTMLCanvasElement}>} */
  #bitmaps = new Map();

  constructor(canvas, onLoad) {
    this.#context = canvas.getContext("2d");
    this.#onLoad = onLoad;
  }

  /** Fetches pictures ahead of their being drawn. */
  load(ids, art) {
    this.#art = art;
    for (const id of ids.filter((id) => art[id] && !this.#bitmaps.has(id))) {
      const image = Object.assign(new Image(), { src: art[id].url });
      this.#bitmaps.set(id, null);
      image.onerror = () => this.#bitmaps.delete(id);
      image.onload = () => {
        this.#bitmaps.set(id, rasterised(image));
        this.#onLoad();
      };
    }
  }

  has(id) {
    return Boolean(this.#bitmaps.get(id));
  }

  size(id) {
    return this.#art[id] ?? { width: 0, height: 0 };
  }

  /** Starts a frame. */
  clear(pixel) {
    const { width, height } = this.#context.canvas;
    this.#context.clearRect(0, 0, width, height);
    this.pixel = pixel;
  }

  box(colour, x, y, width, height, alpha = 1) {
    // A frame has hundreds of these, so nothing is made here to be thrown away.
    const { pixel } = this;
    this.#context.fillStyle = colour;
    this.#context.globalAlpha = alpha;
    this.#context.fillRect(
      Math.round(x * pixel),
      Math.round(y * pixel),
      Math.round(width * pixel),
      Math.round(height * pixel),
    );
  }

  /** A picture with its top left corner at a point, or only its top row, drawn out to `height`. */
  picture(id, x, y, height = 0) {
    const bitmap = this.#bitmaps.get(id)?.plain;
    if (!bitmap) return;
    const from = [0, 0, bitmap.width, height ? 1 : bitmap.height];
    this.#draw(1, bitmap, ...from, ...this.#scaled(x, y, bitmap.width, height || bitmap.height));
  }

  /** An outlined picture with its bottom right corner at a point, turned about its middle. */
  sprite(id, x, y, { alpha = 1, turn = 0 } = {}) {
    const bitmap = this.#bitmaps.get(id)?.outlined;
    if (!bitmap) return;
    const { width, height } = bitmap;
    const [left, top, across, down] = this.#scaled(x - width + 1, y - height + 1, width, height);
    this.#context.translate(left + across / 2, top + down / 2);
    this.#context.rotate(turn);
    this.#draw(alpha, bitmap, -across / 2, -down / 2, across, down);
    this.#context.resetTransform();
  }

  /** Text that is centred on a point. */
  label(colour, text, x, y, size, alpha) {
    const font = `700 ${Math.round(size * this.pixel)}px system-ui, sans-serif`;
    const style = { fillStyle: colour, textAlign: "center", textBaseline: "middle" };
    Object.assign(this.#context, { ...style, font, globalAlpha: alpha });
    this.#context.fillText(text, ...this.#scaled(x, y));
  }

  #draw(alpha, ...image) {
    Object.assign(this.#context, { globalAlpha: alpha, imageSmoothingEnabled: false });
    this.#context.drawImage(...image);
  }

  #scaled(...lengths) {
    return lengths.map((length) => Math.round(length * this.pixel));
  }
}

/** The art comes as SVG, which is too slow to draw afresh in every frame. */
function rasterised(image) {
  const sheet = (margin) => {
    const size = { width: image.width + 2 * margin, height: image.height + 2 * margin };
    return Object.assign(document.createElement("canvas"), size).getContext("2d");
  };
  const [plain, outlined] = [sheet(0), sheet(1)];
  plain.drawImage(image, 0, 0);
  for (const [x, y] of AROUND) outlined.drawImage(plain.canvas, x, y);
  Object.assign(outlined, { globalCompositeOperation: "source-in", fillStyle: `${OUTLINE}b0` });
  outlined.fillRect(0, 0, outlined.canvas.width, outlined.canvas.height);
  outlined.globalCompositeOperation = "source-over";
  outlined.drawImage(plain.canvas, 1, 1);
  return { plain: plain.canvas, outlined: outlined.canvas };
}
