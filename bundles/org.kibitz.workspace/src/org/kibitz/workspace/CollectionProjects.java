package org.kibitz.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.FileInfoMatcherDescription;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceFilterDescription;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Makes and deletes the projects behind collections. */
final class CollectionProjects {
  private static final String BY_NAME = "org.eclipse.core.resources.regexFilterMatcher";

  private CollectionProjects() {}

  /** Makes a project in the workspace's own folder, and returns its link to the path. */
  static IResource create(
      IWorkspace workspace, Path path, List<String> endings, IProgressMonitor cancel)
      throws CoreException {
    String name = Objects.toString(path.getFileName(), "Games");
    IProject project = freeProject(workspace, name);
    IResource link = Files.isDirectory(path) ? project.getFolder(name) : project.getFile(name);
    workspace.run(
        (ICoreRunnable)
            _ -> {
              IProjectDescription description = workspace.newProjectDescription(project.getName());
              description.setNatureIds(new String[] {CollectionNature.ID});
              project.create(description, null);
              project.open(null);
              try {
                link(link, path, endings, cancel);
              } catch (CoreException | OperationCanceledException e) {
                delete(project);
                throw e;
              }
            },
        null);
    return link;
  }

  private static void link(IResource link, Path path, List<String> endings, IProgressMonitor cancel)
      throws CoreException {
    if (link instanceof IFolder folder) {
      // Filters come first, so that the workspace never takes in a large folder's other files.
      int files = IResourceFilterDescription.FILES | IResourceFilterDescription.INHERITABLE;
      String games = "(?i).*\\.(" + String.join("|", endings) + ")(\\.gz)?";
      filter(folder, IResourceFilterDescription.INCLUDE_ONLY | files, games);
      int all = files | IResourceFilterDescription.FOLDERS;
      filter(folder, IResourceFilterDescription.EXCLUDE_ALL | all, "\\..*");
      folder.createLink(path.toUri(), IResource.NONE, cancel);
    } else if (link instanceof IFile file) {
      file.createLink(path.toUri(), IResource.NONE, null);
    }
  }

  private static void filter(IFolder folder, int type, String names) throws CoreException {
    folder.createFilter(type, new FileInfoMatcherDescription(BY_NAME, names), IResource.NONE, null);
  }

  private static IProject freeProject(IWorkspace workspace, String name) {
    String base = name.replaceFirst("^\\.+", "");
    for (int number = 1; ; number++) {
      IProject project = workspace.getRoot().getProject(number == 1 ? base : base + " " + number);
      Path folder = Library.path(workspace.getRoot()).resolve(project.getName());
      if (!project.exists() && !Files.exists(folder)) {
        return project;
      }
    }
  }

  /**
   * Deleting a link leaves what it points to. An IDE's user may have put files into the project
   * itself, so its folder goes only if the platform's own files are all that it holds.
   */
  static void delete(IProject project) throws CoreException {
    boolean onlyOurs =
        Stream.of(project.members())
            .allMatch(m -> m.isLinked() || Set.of(".project", ".settings").contains(m.getName()));
    project.delete(onlyOurs, true, null);
  }
}
