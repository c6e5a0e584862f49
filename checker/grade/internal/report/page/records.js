// Reads what page_data.go writes. A block is unpacked only when it is shown.

const { lessons, batches } = JSON.parse(byId("class").textContent);
const lessonIndex = (id) => lessons.findIndex((lesson) => lesson.id === id);

// students is in the order of the results, however the map is sorted.
const students = [...byId("map").tBodies[0].rows].map((row, index) => {
  const link = row.querySelector("a");
  return { index, row, id: row.dataset.id, name: link.textContent, label: link.title };
});
const studentById = new Map(students.map((student) => [student.id, student]));

const MOST_UNPACKED = 64;
const unpacked = new Map();

function block(id) {
  if (!unpacked.has(id)) {
    if (unpacked.size >= MOST_UNPACKED) unpacked.delete(unpacked.keys().next().value);
    const text = atob(byId(id).textContent);
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    unpacked.set(id, new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json());
  }
  return unpacked.get(id);
}

async function recordIn(kind, student) {
  const batch = batches.findLastIndex((first) => first <= student.index);
  return (await block(`${kind}-${batch}`)).records[student.index - batches[batch]];
}

const withTexts = (files) => Promise.all((files ?? []).map(async (file) =>
  ({ name: file.name, text: (await block(file.block)).texts[file.under][file.text] })));

// summaryOf returns a copy of a studentRecord.
const summaryOf = async (student) => structuredClone(await recordIn("students", student));

// workOf returns a copy of a lessonRecord with its files' texts, or null if nothing was graded.
async function workOf(student, lesson) {
  const work = await recordIn(`work-${lesson}`, student);
  return work && { ...structuredClone(work), files: await withTexts(work.files) };
}

const matchesIn = async (lesson) => (await block(`matches-${lesson}`)).records;
