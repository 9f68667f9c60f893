FROM python:3.11-slim

# For `puzzlesite backup` and `restore`. Its version may be newer than the server's, but not older.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.txt /src && rm -rf /src

RUN useradd --create-home puzzlesite && install -d -o puzzlesite /data
USER puzzlesite
ENV PUZZLESITE_DATA=/data XDG_CACHE_HOME=/data/cache
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["puzzlesite", "serve", "--bind", "0.0.0.0:8000"]
