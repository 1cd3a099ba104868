// The peer's server, at its leanest: LevelDB, no logs, and only the routes that PouchDB needs.

import express from "express";
import expressPouchdb from "express-pouchdb";
import PouchDB from "pouchdb";

const [folder] = process.argv.slice(2);
const scripts = ["pouchdb.min.js", "pouchdb.indexeddb.min.js"];

const app = express().disable("x-powered-by");
app.get("/page", (_, response) => {
  response.send(scripts.map((name) => `<script src="scripts/${name}"></script>`).join(""));
});
app.use("/scripts", express.static("node_modules/pouchdb/dist"));
const databases = PouchDB.defaults({ prefix: `${folder}/` });
app.use(expressPouchdb(databases, { mode: "minimumForPouchDB" }).disable("x-powered-by"));

const server = app.listen(0, "127.0.0.1", () => console.log(server.address().port));
