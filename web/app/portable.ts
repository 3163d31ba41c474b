// The entry of the single file. It has no pages beside it, so it carries the lesson in templates.
import "./start.js";
import "./styles/lesson.css";

const lesson = Object.assign(document.createElement("dialog"), { className: "lesson-sheet" });

document.addEventListener("click", (event) => {
  const target = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
  const page = document.getElementById(target);
  if (page instanceof HTMLTemplateElement) {
    lesson.replaceChildren(page.content.cloneNode(true));
    lesson.lang = page.lang;
    document.body.append(lesson);
    lesson.showModal();
  } else if (target.startsWith("./")) {
    lesson.close();
    if (target.includes("#")) location.hash = target.slice("./".length);
  } else return;
  event.preventDefault();
});

lesson.addEventListener("close", () => lesson.remove());
