// Added to the sample class's page by .ci/grading. It clicks, and leaves what it saw in the title.
const click = selector => document.querySelector(selector).click();
const read = selector => document.querySelector(selector).textContent.trim();
const seen = [];

click("#grid thead th:nth-child(2) button");
seen.push("lowest " + read("#grid tbody th"));
click("#grid thead th:nth-child(2) button");
seen.push("highest " + read("#grid tbody th"));
click("#grid td.failed button");
seen.push(read("dialog[open] h2"), read("dialog details[open] summary"), read("dialog .here").slice(0, 3));
document.title = seen.join(" | ");
