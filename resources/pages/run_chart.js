// Draws the population chart of an exported run, with its legend.
/* global getElement, cloneSprite, computeTickInterval */
/* exported ChartView */

const chartLineWidthPx = 2;

class ChartView {
    /**
     * @param {Tables} tables
     * @param {(cycleIndex: number) => void} seekToCycle
     */
    constructor(tables, seekToCycle) {
        this.svg = getElement("chart");
        this.tables = tables;
        this.lastIndex = tables.populations.length / tables.series.length - 1;
        this.maxCount = tables.populations.reduce((maximum, count) => Math.max(maximum, count), 1);
        this.plotArea = { left: 0, top: 0, width: 1, height: 1 };
        this.cursor = this.makeShape("g", {});
        this.countLabels = tables.series.map((series) => this.addLegendEntry(series));
        getElement("legend").style.setProperty("--count-width", `${String(this.maxCount).length}ch`);

        const seekToPointer = (/** @type {MouseEvent} */ event) => {
            const x = event.clientX - this.svg.getBoundingClientRect().left - this.plotArea.left;
            seekToCycle(Math.round(x / this.plotArea.width * this.lastIndex));
        };
        this.svg.addEventListener("click", seekToPointer);
        this.svg.addEventListener("pointermove", (event) => {
            if (event.buttons === 1) {
                seekToPointer(event);
            }
        });
    }

    /**
     * @param {string} tagName
     * @param {Record<string, string | number>} attributes
     * @param {string} text
     */
    makeShape(tagName, attributes, text = "") {
        const shape = document.createElementNS(this.svg.namespaceURI, tagName);
        Object.entries(attributes).forEach(([name, value]) => shape.setAttribute(name, String(value)));
        shape.textContent = text;
        return shape;
    }

    /**
     * @param {Series} series
     * @param {string} pathData
     */
    makeLine(series, pathData) {
        return this.makeShape("path", { class: "series", d: pathData, style: `stroke: var(--series-${series.typeIndex})`,
            "stroke-dasharray": series.dashPattern.map((length) => length * chartLineWidthPx).join(" ") || "none" });
    }

    /**
     * Returns the element that shows the count of `series`.
     * @param {Series} series
     */
    addLegendEntry(series) {
        const lineSample = this.makeShape("svg", { "aria-hidden": "true" });
        lineSample.append(this.makeLine(series, "M0 11H22"));
        const countLabel = document.createElement("b");
        const entry = getElement("legend").appendChild(document.createElement("li"));
        entry.append(cloneSprite(series.typeIndex, series.color), lineSample, series.name, countLabel);
        return countLabel;
    }

    /**
     * @param {number} cycleIndex
     * @param {number} seriesIndex
     */
    getCount(cycleIndex, seriesIndex) {
        return this.tables.populations[cycleIndex * this.tables.series.length + seriesIndex];
    }

    /** @param {number} cycleIndex */
    mapX(cycleIndex) {
        return this.plotArea.left + this.plotArea.width * cycleIndex / Math.max(1, this.lastIndex);
    }

    /** @param {number} count */
    mapY(count) {
        return this.plotArea.top + this.plotArea.height * (1 - count / this.maxCount);
    }

    /**
     * Cycles that share a pixel column are reduced to their minimum and maximum.
     * @param {number} seriesIndex
     */
    formatPathData(seriesIndex) {
        const bucketSize = Math.max(1, Math.floor(this.lastIndex / this.plotArea.width));
        const points = [];
        for (let start = 0; start <= this.lastIndex; start += bucketSize) {
            const counts = Array.from({ length: Math.min(bucketSize, this.lastIndex + 1 - start) },
                (_, offset) => this.getCount(start + offset, seriesIndex));
            for (const count of new Set([Math.min(...counts), Math.max(...counts)])) {
                points.push(`${this.mapX(start).toFixed(1)} ${this.mapY(count).toFixed(1)}`);
            }
        }
        return "M" + points.join("L");
    }

    /** Draws everything but the cursor, at the element's current size. */
    drawPlot() {
        const { first, series } = this.tables;
        const bounds = this.svg.getBoundingClientRect();
        const left = 9 * String(this.maxCount).length + 12;
        const labelWidthPx = 9 * String(first + this.lastIndex).length;
        const width = Math.max(1, bounds.width - left - labelWidthPx / 2 - 4);
        const height = Math.max(1, bounds.height - 30);
        this.plotArea = { left, top: 8, width, height };

        const shapes = [];
        const countInterval = computeTickInterval(this.maxCount * 22 / height);
        for (let count = 0; count <= this.maxCount; count += countInterval) {
            const y = Math.round(this.mapY(count)) + 0.5;
            shapes.push(this.makeShape("path", { class: "axis", d: `M${left} ${y}h${width}` }),
                this.makeShape("text", { x: left - 8, y, dy: "0.35em", "text-anchor": "end" }, String(count)));
        }
        const cycleInterval = computeTickInterval(this.lastIndex * (labelWidthPx + 30) / width);
        for (let cycle = Math.ceil(first / cycleInterval) * cycleInterval; cycle <= first + this.lastIndex; cycle += cycleInterval) {
            shapes.push(this.makeShape("text", { x: this.mapX(cycle - first), y: bounds.height - 4, "text-anchor": "middle" }, String(cycle)));
        }
        this.svg.replaceChildren(...shapes, ...series.map((entry, index) => this.makeLine(entry, this.formatPathData(index))), this.cursor);
    }

    /**
     * Also updates the counts in the legend.
     * @param {number} cycleIndex
     */
    drawCursor(cycleIndex) {
        const x = this.mapX(cycleIndex);
        const counts = this.tables.series.map((_, seriesIndex) => this.getCount(cycleIndex, seriesIndex));
        this.cursor.replaceChildren(this.makeShape("path", { class: "cursor", d: `M${x} 0V${this.mapY(0)}` }),
            ...counts.map((count) => this.makeShape("circle", { class: "cursor", cx: x, cy: this.mapY(count), r: 3.5 })));
        this.countLabels.forEach((label, seriesIndex) => label.replaceChildren(String(counts[seriesIndex])));
    }
}
