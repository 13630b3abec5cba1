// Plays the cycles and shows the explanations that html_run_exporter.cpp embeds in the page as JSON.
// It evaluates no rules. The page concatenates run_grid.js, run_chart.js and this file.
/* global GridView, ChartView */
/* exported computeTickInterval */

/**
 * @typedef {{isEdge?: boolean, typeIndex?: number, color?: string, light?: string, dark?: string}} Sprite
 *     An empty cell has only `isEdge`. `light` and `dark` are `color` adjusted for contrast in each theme.
 * @typedef {{typeIndex: number, name: string, color: string, dashPattern: number[]}} Series
 * @typedef {{size: number, first: number, isYUpward: boolean, labels: Record<string, string>, texts: string[],
 *     reasons: number[][], sprites: Sprite[], series: Series[], populations: number[]}} Tables
 */

/** @param {string} id */
function getElement(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Returns the smallest of 1, 2, 5, 10, 20, ... that is at least `minInterval`.
 * @param {number} minInterval
 */
function computeTickInterval(minInterval) {
    const powerOfTen = 10 ** Math.floor(Math.log10(Math.max(1, minInterval)));
    return powerOfTen * ([1, 2, 5].find((factor) => factor * powerOfTen >= minInterval) || 10);
}

/**
 * @param {number} typeIndex
 * @param {string} color
 */
function cloneSprite(typeIndex, color) {
    const template = /** @type {HTMLTemplateElement} */ (getElement("sprites"));
    const svg = /** @type {Element} */ (template.content.children[typeIndex].cloneNode(true));
    Object.entries({ color, width: "64", height: "64" }).forEach(([name, value]) => svg.setAttribute(name, value));
    return svg;
}

/** @param {Sprite} sprite */
function loadSpriteImage({ typeIndex, color }) {
    if (typeIndex === undefined || !color) {
        return null;
    }
    const source = new XMLSerializer().serializeToString(cloneSprite(typeIndex, color));
    return Object.assign(new Image(), { src: "data:image/svg+xml," + encodeURIComponent(source) });
}

/** @type {Tables} */
const tables = JSON.parse(getElement("tables").textContent || "");
/** For each cycle, four indices into `tables` per cell: sprite, age or energy text, title and explanation.
 * @type {number[][]} */
const cycles = JSON.parse(getElement("cycles").textContent || "");
const idsPerCell = 4;
/** The largest `tables.size` at which a phone shows the two grids side by side. */
const maxHalfWidthGridSize = 10;
const lastCycleIndex = cycles.length - 1;
const slider = /** @type {HTMLInputElement} */ (getElement("cycle"));
const speedSelect = /** @type {HTMLSelectElement} */ (getElement("speed"));
const images = tables.sprites.map(loadSpriteImage);
const gridViews = ["before", "now"].map((canvasId) => new GridView(canvasId, tables, images, selectCell));
const chartView = new ChartView(tables, seekToCycle);
let currentCycleIndex = Math.min(1, lastCycleIndex);
let selection = findInitialSelection();
/** 0 while paused. */
let playbackTimerId = 0;

/** Returns the first living cell from the center on, in row-major order; the center if there is none. */
function findInitialSelection() {
    const cellCount = tables.size ** 2;
    const isLiving = tables.sprites.map((sprite) => tables.series.some((series) => series.typeIndex === sprite.typeIndex));
    let cellIndex = Math.floor(tables.size / 2) * (tables.size + 1);
    for (let step = 0; step < cellCount && !isLiving[cycles[currentCycleIndex][idsPerCell * cellIndex]]; step++) {
        cellIndex = (cellIndex + 1) % cellCount;
    }
    return { row: Math.floor(cellIndex / tables.size), column: cellIndex % tables.size };
}

/**
 * @param {string} tagName
 * @param {string} text
 */
function makeTextElement(tagName, text) {
    return Object.assign(document.createElement(tagName), { textContent: text });
}

/** @param {string} line A line as encodeExplanation() in html_run_exporter.cpp writes it. */
function makeReasonItem(line) {
    const [kind, text] = [line[0], line.slice(1)];
    const item = document.createElement("li");
    if (kind === "y" || kind === "n") {
        const tabIndex = text.indexOf("\t");
        item.className = kind === "y" ? "rule match" : "rule";
        item.append(makeTextElement("b", kind === "y" ? tables.labels.yes : tables.labels.no),
            makeTextElement("code", text.slice(0, tabIndex)), makeTextElement("span", text.slice(tabIndex + 1)));
    } else {
        item.append(kind === "c" ? makeTextElement("code", text) : text);
    }
    return item;
}

function renderExplanation() {
    const { row, column } = selection;
    const offset = idsPerCell * (row * tables.size + column);
    const [titleIndex, reasonIndex] = cycles[currentCycleIndex].slice(offset + 2, offset + idsPerCell);
    const coordinates = tables.isYUpward ? `(${column},${tables.size - 1 - row})` : `(${row},${column})`;
    getElement("title").textContent = tables.texts[titleIndex].replace("\uE000", coordinates);
    getElement("reasons").replaceChildren(
        ...tables.reasons[reasonIndex].map((textIndex) => makeReasonItem(tables.texts[textIndex])));
}

/** @param {number} cycleIndex */
function formatPosition(cycleIndex) {
    return tables.labels.position.replace("%1", String(tables.first + cycleIndex))
        .replace("%2", String(tables.first + lastCycleIndex));
}

function renderControls() {
    slider.value = String(currentCycleIndex);
    slider.setAttribute("aria-valuetext", formatPosition(currentCycleIndex));
    getElement("position").textContent = formatPosition(currentCycleIndex);
    // A button with the disabled attribute would lose the keyboard focus.
    const isFirst = currentCycleIndex === 0;
    const isLast = currentCycleIndex === lastCycleIndex;
    Object.entries({ first: isFirst, back: isFirst, play: isFirst && isLast, forward: isLast, last: isLast })
        .forEach(([id, isDisabled]) => getElement(id).setAttribute("aria-disabled", String(isDisabled)));
}

function renderPage() {
    gridViews.forEach((gridView, viewIndex) => {
        const cycleIndex = currentCycleIndex - 1 + viewIndex;
        gridView.drawGrid(cycles[cycleIndex], cycleIndex < 0 ? tables.labels.noPreviousCycle
            : tables.labels.cycle.replace("%1", String(tables.first + cycleIndex)), selection);
    });
    chartView.drawCursor(currentCycleIndex);
    renderExplanation();
    renderControls();
}

function rebuildPage() {
    gridViews.forEach((gridView) => gridView.clearTileCache());
    chartView.drawPlot();
    renderPage();
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
    clearInterval(playbackTimerId);
    playbackTimerId = isPlaying ? setInterval(playNextCycle, 1000 / Number(speedSelect.value)) : 0;
    const button = getElement("play");
    button.classList.toggle("playing", isPlaying);
    button.title = isPlaying ? tables.labels.pause : tables.labels.play;
    button.setAttribute("aria-label", button.title);
    // A screen reader cannot announce explanations at the playback rate.
    getElement("explanation").setAttribute("aria-live", isPlaying ? "off" : "polite");
}

function playNextCycle() {
    currentCycleIndex++;
    if (currentCycleIndex === lastCycleIndex) {
        setPlaying(false);
    }
    renderPage();
}

/** At the last cycle, playback restarts from the first. */
function togglePlayback() {
    if (currentCycleIndex === lastCycleIndex) {
        seekToCycle(0);
    }
    setPlaying(!playbackTimerId && lastCycleIndex > 0);
}

/**
 * Pauses playback.
 * @param {number} cycleIndex Clamped to the indices of `cycles`.
 */
function seekToCycle(cycleIndex) {
    setPlaying(false);
    currentCycleIndex = Math.min(Math.max(cycleIndex, 0), lastCycleIndex);
    renderPage();
}

/**
 * Ignores a position outside the grid.
 * @param {number} row
 * @param {number} column
 */
function selectCell(row, column) {
    if (Math.min(row, column) >= 0 && Math.max(row, column) < tables.size) {
        selection = { row, column };
        renderPage();
    }
}

const buttonActions = {
    first: () => seekToCycle(0),
    back: () => seekToCycle(currentCycleIndex - 1),
    play: togglePlayback,
    forward: () => seekToCycle(currentCycleIndex + 1),
    last: () => seekToCycle(lastCycleIndex),
};
/** @type {Record<string, (() => void) | undefined>} */
const keyActions = {
    ArrowUp: () => selectCell(selection.row - 1, selection.column),
    ArrowDown: () => selectCell(selection.row + 1, selection.column),
    ArrowLeft: () => selectCell(selection.row, selection.column - 1),
    ArrowRight: () => selectCell(selection.row, selection.column + 1),
    Home: buttonActions.first,
    PageUp: buttonActions.back,
    " ": buttonActions.play,
    PageDown: buttonActions.forward,
    End: buttonActions.last,
};

/**
 * Returns whether the browser or the focused control has its own use for the key of `event`.
 * @param {KeyboardEvent} event
 */
function isReservedKey({ key, target, altKey, ctrlKey, metaKey }) {
    const explanation = getElement("explanation");
    const isScrollable = target === explanation && explanation.scrollHeight > explanation.clientHeight;
    return altKey || ctrlKey || metaKey || isScrollable || target === speedSelect
        || (key === " " ? target instanceof HTMLButtonElement : target === slider);
}

document.addEventListener("keydown", (event) => {
    const action = keyActions[event.key];
    if (action && !isReservedKey(event)) {
        event.preventDefault();
        action();
    }
});
Object.entries(buttonActions).forEach(([id, action]) => getElement(id).addEventListener("click", action));
slider.max = String(lastCycleIndex);
slider.addEventListener("input", () => seekToCycle(Number(slider.value)));
speedSelect.addEventListener("change", () => setPlaying(playbackTimerId !== 0));
addEventListener("resize", rebuildPage);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", rebuildPage);
Promise.allSettled(images.map((image) => image && image.decode())).then(rebuildPage);

document.body.classList.toggle("y-upward", tables.isYUpward);
document.body.classList.toggle("large-grid", tables.size > maxHalfWidthGridSize);
document.body.style.setProperty("--ruler-width", `${String(tables.size - 1).length + 0.6}ch`);
document.body.style.setProperty("--position-width", `${formatPosition(lastCycleIndex).length * 0.9}ch`);
rebuildPage();
