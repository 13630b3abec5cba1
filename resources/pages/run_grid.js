// Draws one cycle of an exported run on a canvas, with its rulers.
/* global getElement, computeTickInterval, idsPerCell */
/* exported GridView */
"use strict";

/** Smaller cells, in device pixels, are drawn as plain colors. */
const minSpriteSizePx = 10;
/** Smaller cells, in CSS pixels, show no age or energy. */
const minAttributeCellSizePx = 20;

/** @param {string} name A color variable of the current theme. */
function getThemeColor(name) {
    return getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
}

/** @param {number} sizePx */
function makeCanvasContext(sizePx) {
    const canvas = Object.assign(document.createElement("canvas"), { width: sizePx, height: sizePx });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

class GridView {
    /**
     * @param {string} canvasId
     * @param {Tables} tables
     * @param {(HTMLImageElement | null)[]} images Parallel to `tables.sprites`.
     * @param {(row: number, column: number) => void} selectCell
     */
    constructor(canvasId, tables, images, selectCell) {
        this.canvas = /** @type {HTMLCanvasElement} */ (getElement(canvasId));
        this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
        this.tables = tables;
        this.images = images;
        /** Rasterized cells, by index into `tables.sprites`.
         * @type {HTMLCanvasElement[]} */
        this.tileCache = [];
        this.canvas.addEventListener("click", (event) => {
            const bounds = this.canvas.getBoundingClientRect();
            selectCell(Math.floor((event.clientY - bounds.top) / bounds.height * tables.size),
                Math.floor((event.clientX - bounds.left) / bounds.width * tables.size));
        });
    }

    /** Call it when the size or the theme has changed, or an image has loaded. */
    clearTileCache() {
        this.tileCache = [];
    }

    /**
     * @param {number[] | undefined} cells One entry of `cycles`; undefined hides the grid.
     * @param {string} caption
     * @param {{row: number, column: number}} selection
     */
    drawGrid(cells, caption, selection) {
        getElement(this.canvas.id + "Caption").textContent = caption;
        getElement(this.canvas.id + "Figure").classList.toggle("blank", !cells);
        const widthCssPx = this.canvas.clientWidth;
        if (!cells || widthCssPx === 0) {
            return;
        }
        const size = this.tables.size;
        this.canvas.width = this.canvas.height = Math.round(widthCssPx * devicePixelRatio);
        const cellSizePx = this.canvas.width / size;
        if (cellSizePx >= minSpriteSizePx) {
            this.drawTiles(cells, cellSizePx);
        } else {
            this.drawColors(cells);
        }
        if (widthCssPx / size >= minAttributeCellSizePx) {
            this.drawAttributes(cells, cellSizePx);
        }
        this.drawSelection(selection, cellSizePx);
        const labelWidthPx = 9 * String(size - 1).length + 8;
        this.fillRuler("Columns", labelWidthPx * size / widthCssPx, selection.column, false);
        this.fillRuler("Rows", 17 * size / widthCssPx, selection.row, this.tables.isYUpward);
    }

    /**
     * Returns the color that represents `sprite` in the current theme.
     * @param {Sprite} sprite
     */
    getFillColor(sprite) {
        return (matchMedia("(prefers-color-scheme: dark)").matches ? sprite.dark : sprite.light)
            || getThemeColor(sprite.isEdge ? "edge" : "base");
    }

    /**
     * @param {number} spriteIndex
     * @param {number} sizePx
     */
    makeTile(spriteIndex, sizePx) {
        const sprite = this.tables.sprites[spriteIndex];
        const image = this.images[spriteIndex];
        const context = makeCanvasContext(sizePx);
        context.fillStyle = getThemeColor("base");
        context.fillRect(0, 0, sizePx, sizePx);
        context.globalAlpha = image ? 0.18 : 1;
        context.fillStyle = this.getFillColor(sprite);
        context.fillRect(0, 0, sizePx, sizePx);
        context.globalAlpha = 1;
        if (image && image.complete && image.naturalWidth > 0) {
            const marginPx = Math.floor(sizePx / 12);
            context.drawImage(image, marginPx, marginPx, sizePx - 2 * marginPx, sizePx - 2 * marginPx);
        }
        context.strokeStyle = getThemeColor("line");
        for (let x = 0; sprite.isEdge && x < 2 * sizePx; x += sizePx / Math.ceil(sizePx / 10 / devicePixelRatio)) {
            context.moveTo(x, 0);
            context.lineTo(0, x);
        }
        context.stroke();
        return context.canvas;
    }

    /**
     * @param {number[]} cells
     * @param {number} cellSizePx
     */
    drawTiles(cells, cellSizePx) {
        const { context, tileCache, tables: { size } } = this;
        const gapPx = Math.max(1, Math.round(Math.min(devicePixelRatio, cellSizePx / 24)));
        const getOffset = (/** @type {number} */ index) => Math.round(index * cellSizePx);
        const getExtent = (/** @type {number} */ index) =>
            getOffset(index + 1) - getOffset(index) - (index + 1 < size ? gapPx : 0);
        context.fillStyle = getThemeColor("line");
        context.fillRect(0, 0, this.canvas.width, this.canvas.height);
        for (let row = 0; row < size; row++) {
            for (let column = 0; column < size; column++) {
                const spriteIndex = cells[idsPerCell * (row * size + column)];
                tileCache[spriteIndex] = tileCache[spriteIndex] || this.makeTile(spriteIndex, Math.round(cellSizePx) - gapPx);
                context.drawImage(tileCache[spriteIndex], getOffset(column), getOffset(row), getExtent(column), getExtent(row));
            }
        }
    }

    /**
     * Scales an image of one pixel per cell.
     * @param {number[]} cells
     */
    drawColors(cells) {
        const { size, sprites } = this.tables;
        const colors = sprites.map((sprite) => parseInt(this.getFillColor(sprite).slice(1) + "ff", 16));
        const imageData = new ImageData(size, size);
        const pixels = new DataView(imageData.data.buffer);
        for (let cellIndex = 0; cellIndex < size * size; cellIndex++) {
            pixels.setUint32(4 * cellIndex, colors[cells[idsPerCell * cellIndex]]);
        }
        const source = makeCanvasContext(size);
        source.putImageData(imageData, 0, 0);
        this.context.imageSmoothingEnabled = this.canvas.width < 2 * size;
        this.context.drawImage(source.canvas, 0, 0, this.canvas.width, this.canvas.height);
    }

    /**
     * @param {number[]} cells
     * @param {number} cellSizePx
     */
    drawAttributes(cells, cellSizePx) {
        const { context, tables: { size, texts } } = this;
        const [badgeColor, textColor] = ["base", "text"].map(getThemeColor);
        const fontSizePx = Math.max(9 * devicePixelRatio, cellSizePx * 0.24);
        Object.assign(context, { font: `bold ${fontSizePx}px sans-serif`, textAlign: "center", textBaseline: "middle",
            lineCap: "round", lineWidth: fontSizePx * 1.2, strokeStyle: badgeColor, fillStyle: textColor });
        for (let cellIndex = 0; cellIndex < size * size; cellIndex++) {
            const text = texts[cells[idsPerCell * cellIndex + 1]];
            if (text) {
                const textWidthPx = Math.min(context.measureText(text).width, cellSizePx * 0.8);
                const lengthPx = Math.max(0.1, textWidthPx - fontSizePx * 0.8);
                const right = (cellIndex % size + 0.95) * cellSizePx - context.lineWidth / 2;
                const y = (Math.floor(cellIndex / size) + 0.95) * cellSizePx - context.lineWidth / 2;
                context.beginPath();
                context.moveTo(right - lengthPx, y);
                context.lineTo(right, y);
                context.stroke();
                context.fillText(text, right - lengthPx / 2, y + fontSizePx * 0.06, textWidthPx);
            }
        }
    }

    /**
     * @param {{row: number, column: number}} selection
     * @param {number} cellSizePx
     */
    drawSelection({ row, column }, cellSizePx) {
        const sidePx = Math.max(cellSizePx, 11 * devicePixelRatio);
        const widthPx = Math.min(Math.max(sidePx / 14, 2 * devicePixelRatio), 5 * devicePixelRatio);
        const frameColor = cellSizePx >= minSpriteSizePx ? "accent" : "text";
        for (const color of ["base", frameColor]) {
            Object.assign(this.context, { strokeStyle: getThemeColor(color), lineJoin: "round",
                lineWidth: widthPx + (color === "base" ? 2.5 * devicePixelRatio : 0) });
            this.context.strokeRect((column + 0.5) * cellSizePx - sidePx / 2, (row + 0.5) * cellSizePx - sidePx / 2, sidePx, sidePx);
        }
    }

    /**
     * Always labels `selectedIndex`, and skips the labels that would overlap it.
     * @param {string} idSuffix
     * @param {number} minSpacing The minimum distance between labels, in cells.
     * @param {number} selectedIndex
     * @param {boolean} isReversed
     */
    fillRuler(idSuffix, minSpacing, selectedIndex, isReversed) {
        const size = this.tables.size;
        const interval = computeTickInterval(minSpacing);
        const labels = [];
        for (let index = 0; index < size; index++) {
            const coordinate = isReversed ? size - 1 - index : index;
            if (index === selectedIndex || (coordinate % interval === 0 && Math.abs(index - selectedIndex) >= minSpacing)) {
                const label = Object.assign(document.createElement("span"), { textContent: String(coordinate) });
                label.classList.toggle("selected", index === selectedIndex);
                label.style.setProperty("--offset", `${100 * (index + 0.5) / size}%`);
                labels.push(label);
            }
        }
        getElement(this.canvas.id + idSuffix).replaceChildren(...labels);
    }
}
