// A form's text may have 1 MB in all, so a long pasted chat is sent as a file.

const LONGEST_TEXT = 900_000;

addEventListener("formdata", ({ target, formData }) => {
  if (target.id !== "chat" || formData.get("file").name) return;
  const pasted = new Blob([formData.get("text").replaceAll("\n", "\r\n")]);
  if (pasted.size <= LONGEST_TEXT) return;
  formData.set("file", pasted, "pasted.txt");
  formData.delete("text");
});
