"""The floor for polls: one route, and one SELECT on SQLite in $FLOOR_DATABASE."""

import os
import sqlite3

from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import text

PATH = os.environ["FLOOR_DATABASE"]
SELECT = "SELECT tag FROM seats WHERE key = :key"

driver = sqlite3.connect(PATH, check_same_thread=False)
driver.execute("PRAGMA journal_mode = WAL")
driver.execute("CREATE TABLE IF NOT EXISTS seats (key TEXT PRIMARY KEY, tag TEXT)")

app = Flask(__name__)
app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{PATH}"
with app.app_context():
    engine = SQLAlchemy(app).engine
statement = text(SELECT)


@app.post("/api/exchange")
def through_sqlalchemy():
    with engine.connect() as connection:
        return {"tag": connection.scalar(statement, {"key": request.headers["Authorization"]})}


@app.post("/api/driver")
def through_the_driver():
    return {"tag": driver.execute(SELECT, {"key": request.headers["Authorization"]}).fetchone()}
